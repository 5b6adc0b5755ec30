<script lang="ts">
  import { download } from '../../client/download.ts';
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { Status } from '../../client/types.ts';
  import { labelOf } from '../words/files.ts';

  const { game, status }: { game: GameClient; status: Status } = $props();

  async function save(): Promise<void> {
    const { name, extension } = labelOf(game.gameId, status, 'game');
    download(`${name}.${extension}`, (await game.parcel('game')).bytes);
  }
</script>

<button onclick={save}>Export game</button>
