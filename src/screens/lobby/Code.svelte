<script lang="ts">
  import { DoorClient } from '../../client/door.svelte.ts';
  import type { Server } from '../../client/types.ts';
  import Ask from '../live/Ask.svelte';
  import { isolated } from '../words/grammar.ts';

  interface Props {
    code: string;
    invite: string;
    server: Server;
    /** Given only to the admin, whose device answers the code. */
    onRenew?: () => void;
  }

  const { code, invite, server, onRenew }: Props = $props();
  const answered = $derived(onRenew ? code : undefined);
  let door: DoorClient | undefined = $state.raw();

  $effect(() => {
    const opened = answered === undefined ? undefined : new DoorClient(server, answered);
    door = opened;
    return () => opened?.close();
  });
</script>

<div class="row">
  <p class="grow">
    <span class="note">Or join with the code</span>
    <output aria-label="Join code">{code.slice(0, 3)}-{code.slice(3)}</output>
  </p>
  {#if onRenew}<button onclick={onRenew}>New code</button>{/if}
</div>
{#each door?.callers ?? [] as { key, name } (key)}
  <div {@attach (card: HTMLElement) => card.scrollIntoView({ block: 'nearest' })}>
    <Ask text="{isolated(name) || 'Someone'} has the code, and asks to join.">
      <button onclick={() => door?.answer(key, null)}>Refuse</button>
      <button onclick={() => door?.answer(key, invite)}>Let in</button>
    </Ask>
  </div>
{/each}

<style>
  output {
    display: block;
    font:
      700 1.4rem/1.2 ui-monospace,
      monospace;
    letter-spacing: 0.08em;
  }
</style>
