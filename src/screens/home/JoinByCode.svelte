<script lang="ts">
  import { knockAt } from '../../client/door.svelte.ts';
  import { acceptInvite, readInvite } from '../../client/games.ts';
  import { readCode } from '../../client/types.ts';
  import NameField from '../parts/NameField.svelte';
  import Page from '../parts/Page.svelte';
  import { preferences } from '../preferences.svelte.ts';
  import { router } from '../route.svelte.ts';

  const NOBODY_MS = 5000;
  const WORDS = {
    malformed: 'A code is six letters and digits, as shown in the lobby.',
    knocking: 'Looking for that lobby…',
    nobody:
      'No lobby answers to that code. Check it, and that the lobby is open. A game that has begun needs its link.',
    wait: 'Found it. Waiting to be let in…',
    no: 'You were not let in.',
    noServer: 'The server cannot be reached. Solo and hot seat games work without it.',
    welcome: 'Joining…',
  };

  let typed = $state('');
  let asking: { code: string; name: string } | undefined = $state.raw();
  let stage: keyof typeof WORDS | undefined = $state();

  function ask(event: SubmitEvent): void {
    event.preventDefault();
    const [code, invite] = [readCode(typed), /#\/join\/([^/\s]+)/.exec(typed)?.[1]];
    if (invite) return router.replace({ screen: 'join', invite });
    asking = code === undefined ? undefined : { code, name: preferences.name.current };
    stage = asking ? 'knocking' : 'malformed';
  }

  async function enter(invite: string, name: string): Promise<void> {
    const found = await readInvite(invite);
    if (found && !found.joined) await acceptInvite(invite, name);
    router.replace(found ? { screen: 'game', gameId: found.gameId } : { screen: 'join', invite });
  }

  $effect(() => {
    if (!asking) return;
    const { code, name } = asking;
    const timer = setTimeout(() => (stage = 'nobody'), NOBODY_MS);
    const stop = knockAt(code, name, (reply) => {
      clearTimeout(timer);
      stage = reply.kind;
      if (reply.kind !== 'wait') asking = undefined;
      if (reply.kind === 'welcome') void enter(reply.invite, name);
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  });
</script>

<Page title="Join with a code">
  <form class="card stack" onsubmit={ask}>
    <NameField />
    <label>
      Code
      <input
        bind:value={typed}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        placeholder="ABC-123"
      />
    </label>
    <button class="primary">Ask to join</button>
    <p class="note">
      A browser cannot find games on your network by itself: ask the host for the code in their
      lobby, or for its link.
    </p>
    <p role="status">{stage && WORDS[stage]}</p>
    <button type="button" class="quiet" onclick={() => router.go({ screen: 'home' })}>Back</button>
  </form>
</Page>
