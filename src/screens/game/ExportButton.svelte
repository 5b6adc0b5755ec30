<script lang="ts">
  import { download } from '../../client/download.ts';
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { Status } from '../../client/types.ts';

  const { game, status }: { game: GameClient; status: Status } = $props();

  async function save(): Promise<void> {
    const { seats, progress } = status;
    const people = seats.filter(({ kind }) => kind === 'human').map(({ name }) => name);
    const stage = progress?.over ? 'finished' : `turn ${progress?.turn ?? 1}`;
    const name = `Every Last City ${game.gameId.slice(-4)}, ${people.slice(0, 3).join(', ')}, ${stage}`;
    download(`${name}.elcgame`, await game.exportGame());
  }
</script>

<button onclick={save}>Export game</button>
