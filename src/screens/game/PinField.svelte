<script lang="ts">
  const { hasPin, onchange }: { hasPin: boolean; onchange: (pin: string | null) => void } =
    $props();

  let pin = $state('');

  function set(): void {
    onchange(pin);
    pin = '';
  }

  /** Enter would otherwise close the menu that this sits in, with the PIN not set. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (pin !== '') set();
  }
</script>

{#if hasPin}
  <button type="button" onclick={() => onchange(null)}>Remove your PIN</button>
{:else}
  <div class="row">
    <label class="grow">
      A PIN for your hand-off
      <input
        type="password"
        inputmode="numeric"
        autocomplete="off"
        maxlength="12"
        bind:value={pin}
        {onkeydown}
      />
    </label>
    <button type="button" disabled={pin === ''} onclick={set}>Set PIN</button>
  </div>
{/if}

<style>
  div {
    align-items: end;
  }
</style>
