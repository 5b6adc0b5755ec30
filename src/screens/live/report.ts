import { download } from '../../client/download.ts';
import type { GameClient } from '../../client/game.svelte.ts';
import type { LinkReading, Status } from '../../client/types.ts';
import { titleOf } from '../words/files.ts';

/** Saves what someone would need to find a fault. It leaves out the invite, the chat and every address. */
export function saveReport(
  game: GameClient,
  status: Status,
  links: readonly LinkReading[] = [],
): void {
  const report = {
    gameId: game.gameId,
    savedAt: new Date().toISOString(),
    browser: navigator.userAgent,
    isSecureContext,
    iceServers: game.server?.iceServers.length ?? null,
    lastTurnHash: game.picture?.lastTurn?.turnHash ?? null,
    links,
    status: {
      ...status,
      room: status.room !== null,
      lobby: null,
      gallery: status.gallery !== null,
    },
  };
  download(
    `${titleOf(game.gameId)}, report.json`,
    new TextEncoder().encode(JSON.stringify(report, null, 2)),
  );
}
