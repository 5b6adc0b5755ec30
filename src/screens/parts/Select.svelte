<script lang="ts" generics="Value extends string | number">
  import { capitalised } from '../words/grammar.ts';

  interface Props {
    label: string;
    value: Value;
    options: readonly Value[];
    /** The words for each option, where its own name will not do. */
    words?: Record<Value, string>;
  }

  let { label, value = $bindable(), options, words }: Props = $props();
</script>

<label class="grow">
  {label}
  <select bind:value>
    {#each options as option (option)}
      <option value={option}>{words?.[option] ?? capitalised(String(option))}</option>
    {/each}
  </select>
</label>
