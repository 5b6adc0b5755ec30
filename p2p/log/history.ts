import type { Unit } from '#core/forces.ts';
import type { Hex } from '#core/grid.ts';
import type { GameMap } from '#core/map/generate.ts';
import type { GameState } from '#core/state.ts';
import type { Ledger } from './ledger.ts';
import { replay } from './replay.ts';

/** Where one seat stood between two turns. */
export interface Holding {
  readonly cities: readonly Hex[];
  readonly units: readonly Pick<Unit, 'id' | 'type' | 'hex' | 'hitPoints'>[];
}

/** A finished game with the fog lifted. */
export interface History {
  readonly map: GameMap;
  /** By turns played, from none; and then by seat. */
  readonly holdings: readonly (readonly Holding[])[];
}

/** This is the one way in which the truth reaches a screen, so it waits for the game to be over. */
export async function historyOf(ledger: Ledger): Promise<History> {
  if (!ledger.position.state.outcome) throw new Error('The fog lifts only when the game is over.');
  const { genesis, state } = ledger.position;
  const holdings: Holding[][] = [];
  replay(genesis, await ledger.closedTurns(), (at) => holdings.push(holdingsIn(at.state)));
  return { map: state.map, holdings };
}

function holdingsIn({ seats }: GameState): Holding[] {
  return seats.map(({ forces }) => ({
    cities: forces.cities.map(({ hex }) => hex),
    units: forces.units.map(({ id, type, hex, hitPoints }) => ({ id, type, hex, hitPoints })),
  }));
}
