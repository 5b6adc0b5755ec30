<script lang="ts">
  const { hasPin, onchange }: { hasPin: boolean; onchange: (pin: string | null) => void } =
    $props();

  let pin = $state('');

  function set(event: SubmitEvent): void {
    event.preventDefault();
    onchange(pin);
    pin = '';
  }
</script>

{#if hasPin}
  <button onclick={() => onchange(null)}>Remove your PIN</button>
{:else}
  <form class="row" onsubmit={set}>
    <label class="grow">
      A PIN for your hand-off
      <input
        type="password"
        inputmode="numeric"
        autocomplete="off"
        maxlength="12"
        bind:value={pin}
      />
    </label>
    <button disabled={pin === ''}>Set PIN</button>
  </form>
{/if}

<style>
  form {
    align-items: end;
  }
</style>
