import type { Strategy } from '#core/bot/self-play.ts';
import { BOT_LEVELS } from '#core/bot/levels.ts';
import type { Setup } from '#core/setup.ts';
import { viewOf } from '#core/state.ts';
import { isInPlay } from '#core/view/sides.ts';
import type { RandomBytes } from '../device.ts';
import { newInvite, newMembership } from '../founding.ts';
import { identityOf } from '../identity.ts';
import { signGenesis, type Player } from '../log/genesis.ts';
import { unsigned } from '../log/journal.ts';
import { startingPosition, type Position } from '../log/position.ts';
import type { TurnRecord } from '../log/record.ts';
import { closeTurn } from '../log/turn.ts';
import { tidyText } from '../names.ts';
import { writeGameFile, type OnProgress } from './game-file.ts';

interface Entrant {
  readonly name: string;
  readonly strategy: Strategy;
}

/** Plays a game between bots to its end, as a log that a key made for the occasion signs. */
export function simulateToFile(
  { rules, seed, size, style, seats }: Setup,
  entrants: readonly Entrant[],
  dateMs: number,
  randomBytes: RandomBytes,
  onProgress?: OnProgress,
): { end: Position; file: Uint8Array } {
  const membership = newMembership(randomBytes, newInvite(dateMs, randomBytes), '');
  const identity = identityOf(membership.secretKey);
  const roster = entrants.map(({ name }, seat): Player => {
    const { team, handicap } = seats[seat];
    const level = BOT_LEVELS.find((level) => level === name) ?? 'normal';
    return { kind: 'bot', name: tidyText(`${name} ${'ABCDEFGH'[seat]}`), level, team, handicap };
  });
  const { gameId } = membership;
  const genesis = signGenesis(identity, {
    gameId,
    rules,
    seed,
    size,
    style,
    mode: { kind: 'local' },
    roster,
  });
  const records: TurnRecord[] = [];
  let position = startingPosition(genesis);
  while (!position.state.outcome) {
    const { state } = position;
    const journals = entrants.map(({ strategy }, seat) =>
      unsigned(position, seat, isInPlay(state, seat) ? strategy(viewOf(state, seat)) : []),
    );
    const { record, after } = closeTurn(position, journals, identity);
    records.push(record);
    position = after;
    onProgress?.(state.turn / state.turnLimit);
  }
  const papers = { chat: [], tickets: [], petition: null };
  const game = { genesis, records, papers, seal: null, roomSecret: null };
  return { end: position, file: writeGameFile({ membership, identity, randomBytes }, game) };
}
