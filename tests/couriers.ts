import { Scenario } from './scenario.ts';

/** Held still, like the rest of a scenario's numbers. */
const COURIERS = {
  runnerHexesPerTurn: 4,
  postHexesPerTurn: 8,
  beaconWatch: 3,
  beaconRange: 12,
  wireRange: 12,
  longestLag: 6,
  buildTurns: { post: 1, beacon: 1, wire: 2, citadel: 2, capital: 2 },
  shareLag: { runner: 3, post: 2, beacon: 1, wire: 0 },
  answerTurns: 3,
  fadePercent: { runner: 20, post: 15, beacon: 12, wire: 10 },
  dimPercent: 40,
  blackoutTurns: 1,
  blackoutFadePercent: 50,
};

/** A game of couriers on a strip of plains. `places` has what is not plains, by `'column,row'`. */
export class Strip extends Scenario {
  constructor(places, units = [], { rules, ...options } = {}) {
    const drawing = [0, 1, 2, 3, 4]
      .map((row) =>
        Array.from({ length: 30 }, (_, column) => places[[column, row]] ?? '.').join(' '),
      )
      .join('\n');
    const passive = units.map(([seat, type, column, row, changes]) => [
      seat,
      type,
      column,
      row,
      { stance: 'defensive', reaction: 'none', ...changes },
    ]);
    // No side can win, since that would introduce everyone.
    const endless = { conquestPercent: 100, name: 'couriers', couriers: COURIERS };
    super(drawing, passive, { ...options, rules: { ...endless, ...rules } });
  }

  relation(seat, other) {
    return this.view(seat).bureau.relations[other];
  }

  /** What a seat was told in the last turn. */
  told(seat, kind) {
    return this.streams[seat].flatMap(({ tiding }) => (tiding?.kind === kind ? [tiding] : []));
  }

  lagAt(column, row, seat = 0) {
    return this.view(seat).bureau.lags[this.at(column, row)];
  }

  /** Plays empty turns until something is so, and says how many that took. */
  turnsUntil(isSo) {
    for (let turns = 0; turns < 20; turns++, this.play()) if (isSo()) return turns;
    return Infinity;
  }

  /** Sets how two seats stand, as if they had met and agreed it. */
  agree(seat, other, terms) {
    for (const [one, another] of [
      [seat, other],
      [other, seat],
    ]) {
      const home = this.view(another).forces.cities[0].hex;
      Object.assign(this.relation(one, another), { met: true, terms, home });
    }
    return this;
  }
}

export const write = (to, note) => ({ kind: 'envelope', to, note });
