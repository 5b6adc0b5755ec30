import type { Unit } from '#core/forces.ts';
import type { Hex } from '#core/grid.ts';
import type { GameMap } from '#core/map/generate.ts';
import type { Ruleset } from '#core/rules/ruleset.ts';
import type { GameState } from '#core/state.ts';
import type { Picture } from '../status.ts';
import type { Chronicle } from './chronicle.ts';
import type { Ledger } from './ledger.ts';
import { pictureAt } from './picture.ts';

/** Where one seat stood between two turns. */
export interface Holding {
  readonly cities: readonly Hex[];
  readonly units: readonly Pick<Unit, 'id' | 'type' | 'hex' | 'hitPoints'>[];
}

/** A finished game with the fog lifted. */
export interface History {
  readonly map: GameMap;
  readonly rules: Ruleset;
  /** By turns played, from none; and then by seat. */
  readonly holdings: readonly (readonly Holding[])[];
}

export async function historyOf(ledger: Ledger): Promise<History> {
  const chronicle = await finished(ledger);
  let state = chronicle.stateAt(1);
  const holdings = [holdingsIn(state)];
  while (!state.outcome) {
    state = chronicle.after(state);
    holdings.push(holdingsIn(state));
  }
  return { map: state.map, rules: state.rules, holdings };
}

/** A finished game as a turn opened: as any seat saw it, or with no seat, as it was. */
export async function hindsightOf(
  ledger: Ledger,
  turn: number,
  seat: number | null,
): Promise<Picture> {
  return pictureAt(await finished(ledger), Math.min(turn, ledger.turn), seat);
}

/** This is the one way in which the truth reaches a screen, so it waits for the game to be over. */
function finished(ledger: Ledger): Promise<Chronicle> {
  if (!ledger.position.state.outcome) throw new Error('The fog lifts only when the game is over.');
  return ledger.chronicle();
}

function holdingsIn({ seats }: GameState): Holding[] {
  return seats.map(({ forces }) => ({
    cities: forces.cities.map(({ hex }) => hex),
    units: forces.units.map(({ id, type, hex, hitPoints }) => ({ id, type, hex, hitPoints })),
  }));
}
