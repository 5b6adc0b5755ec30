<script lang="ts" generics="Value extends string">
  import { capitalised } from '../words/grammar.ts';

  let {
    label,
    value = $bindable(),
    options,
    words,
  }: {
    label: string;
    value: Value;
    options: readonly Value[];
    words?: Record<Value, string>;
  } = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>{label}</legend>
  <div>
    {#each options as option (option)}
      <label>
        <input type="radio" {name} value={option} bind:group={value} />{words?.[option] ??
          capitalised(option)}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: flex;
    border-radius: 9px;
    background: var(--field);
    box-shadow: inset 0 0 0 1px var(--edge);
  }
  label {
    position: relative;
    flex: 1;
    place-content: center;
    min-height: 44px;
    border-radius: 9px;
    color: var(--ink);
    font-size: 0.95rem;
  }
  label:has(:checked) {
    background: var(--chosen);
    color: var(--card);
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }
  input:disabled {
    cursor: not-allowed;
  }
</style>
