import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONTESTANTS } from '#core/bot/contestants.ts';
import { Field } from '#core/cascade/field.ts';
import { holdsHex, supplyCap, supplyUsed } from '#core/forces.ts';
import { gridOf } from '#core/grid.ts';
import { checkOrder, ORDER_FAULTS } from '#core/orders/check.ts';
import { UNIT_TYPES } from '#core/rules/ruleset.ts';
import { viewOf } from '#core/state.ts';
import { isPort, Terrain } from '#core/terrain.ts';
import { closeOrders, resolveTurn } from '#core/turn.ts';
import { optionsFor, plansFor } from '#core/view/plan.ts';
import { areAllies, isInPlay } from '#core/view/sides.ts';
import { Situation } from '#core/view/situation.ts';
import { ALL_GAMES } from '../games.ts';
import { anyOrder } from '../orders.ts';

/** Everything that is wrong with a state, in words. */
function* faultsIn(state, streams) {
  const { rules, map, seats, standings } = state;
  const owners = new Map(
    seats.flatMap(({ forces }, seat) => forces.cities.map(({ hex }) => [hex, seat])),
  );
  if (owners.size !== standings.reduce((sum, { cities }) => sum + cities, 0))
    yield 'a city has two owners';
  const crowds = new Map();
  for (const unit of seats.flatMap(({ forces }) => forces.units)) {
    const { domain } = rules.units[unit.type];
    const terrain = map.terrain[unit.hex];
    const holds = holdsHex(rules, unit.type, terrain);
    const place = `${unit.hex} ${holds ? 'surface' : domain}`;
    crowds.set(place, (crowds.get(place) ?? 0) + 1);
    if (crowds.get(place) > (holds ? 1 : rules.berths[domain])) yield `too many at ${place}`;
    if (!(
      Number.isInteger(unit.hitPoints) &&
      unit.hitPoints > 0 &&
      unit.hitPoints <= rules.hitPoints
    ))
      yield 'bad health';
    if (terrain === Terrain.Mountains) yield 'a unit is on a mountain';
    if (!holds && owners.get(unit.hex) !== unit.seat) yield 'a berth is not in its own city';
    if (holds && domain === 'sea' && terrain !== Terrain.Sea) yield 'a ship is aground';
    if (!holds && domain === 'sea' && !isPort(gridOf(map), map.terrain, unit.hex))
      yield 'a ship is inland';
    if (terrain === Terrain.City && !areAllies(state, unit.seat, owners.get(unit.hex) ?? null))
      yield 'a city was entered but not taken';
    if (unit.dugIn && terrain === Terrain.Sea) yield 'a convoy is dug in';
  }
  for (const [seat, { forces }] of seats.entries()) {
    const built = streams[seat].some(({ kind }) => kind === 'built');
    if (built && supplyUsed(rules, forces) > supplyCap(rules, forces))
      yield 'a build beyond supply';
  }
  yield* faultsOfSight(state);
}

/** Two sides differ on their terms only while a declaration of war is on its way between them. */
function* faultsOfTreaties(state) {
  const bureaus = state.seats.map(({ headquarters }) => headquarters?.bureau);
  for (const [seat, bureau] of bureaus.entries()) {
    for (const [other, { terms }] of bureau?.relations.entries() ?? []) {
      const theirs = bureaus[other].relations[seat].terms;
      if (terms === theirs || theirs === 'war' || !isInPlay(state, seat) || !isInPlay(state, other))
        continue;
      const isDeclared = bureaus
        .flatMap(({ envelopes }) => envelopes)
        .some(
          ({ from, to, note }) =>
            note === 'war' && areAllies(state, seat, from) && areAllies(state, other, to),
        );
      if (terms !== 'war' || !isDeclared)
        yield `seats ${seat} and ${other} are at ${terms} and ${theirs}`;
    }
  }
}

/** What was kept up move by move must be what a fresh look at the whole map would find. */
function* faultsOfSight(state) {
  const field = new Field(structuredClone(state));
  for (const [seat, observer] of field.observers.entries()) {
    for (const { hex } of state.seats[seat].knowledge.contacts)
      if (!field.unitAt[hex]) yield 'a Contact is of nothing';
    for (let hex = 0; hex < field.grid.size; hex++) observer.look(hex);
    for (const { kind } of observer.recorder.stream)
      yield `seat ${seat} had missed something ${kind}`;
  }
}

test('random orders, legal and illegal, never throw and never break an invariant', () => {
  const [faultsMet, typesMet] = [new Set(), new Set()];
  const playOut = ({ start, names }, seed) => {
    for (let state = start(seed); state.outcome === null;) {
      const orders = names.map((name, seat) => {
        const view = viewOf(state, seat);
        const random = fc.sample(anyOrder(view), {
          seed: seed + 100 * state.turn + seat,
          numRuns: 12,
        });
        if ((seed + state.turn * 7 + seat) % 61 === 0)
          random.push({ kind: 'concede', concede: true });
        for (const order of random) faultsMet.add(checkOrder(view, order));
        const legal = random.filter((order) => !checkOrder(view, order));
        // A bot underneath keeps the war going, so that the random orders have something to disturb.
        return isInPlay(state, seat) ? [...CONTESTANTS[name](view), ...legal] : legal;
      });
      const closed = closeOrders(state, orders);
      for (const seat of names.keys()) {
        const situation = new Situation(viewOf(closed.draft, seat));
        for (const { unit, turns } of plansFor(situation.view)) {
          typesMet.add(unit.type);
          expect(turns).toBeGreaterThanOrEqual(0);
          expect(optionsFor(situation, unit).reach).toContain(unit.hex);
        }
      }
      const turn = resolveTurn(closed);
      expect(
        [...faultsIn(turn.state, turn.streams), ...faultsOfTreaties(turn.state)],
        `turn ${state.turn}`,
      ).toEqual([]);
      ({ state } = turn);
    }
  };
  fc.assert(fc.property(fc.constantFrom(...ALL_GAMES), fc.nat(), playOut), {
    seed: 6,
    numRuns: 30,
    endOnFailure: true,
  });
  expect(faultsMet).toEqual(new Set([undefined, ...ORDER_FAULTS]));
  expect(typesMet).toEqual(new Set(UNIT_TYPES));
});
