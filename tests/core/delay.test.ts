import { expect, test } from 'vitest';
import { CONTESTANTS } from '#core/bot/contestants.ts';
import { Field } from '#core/cascade/field.ts';
import { draw } from '#core/dice.ts';
import { raiseUnit } from '#core/forces.ts';
import { gridOf } from '#core/grid.ts';
import { range } from '#core/pick.ts';
import { RULESETS } from '#core/rules/rulesets.ts';
import { viewOf } from '#core/state.ts';
import { Terrain } from '#core/terrain.ts';
import { closeOrders, resolveTurn } from '#core/turn.ts';
import { areAllies, isInPlay } from '#core/view/sides.ts';
import { COURIER_GAMES, startOf, turnsOf } from '../games.ts';
import { allShown, rivalsDeeds } from './shown.ts';

/** Each seat in each turn of some games of couriers, with a way to play that turn in another world. */
function* everyTurn(seeds) {
  for (const [index, { start, names }] of seeds.flatMap(() => COURIER_GAMES).entries()) {
    let before = start(`delay ${index}`);
    for (const real of turnsOf(before, names)) {
      const orders = names.map((name, seat) =>
        isInPlay(before, seat) ? CONTESTANTS[name](viewOf(before, seat)) : [],
      );
      const replay = (other) => resolveTurn(closeOrders(other, orders));
      for (const seat of names.keys())
        yield {
          before,
          real,
          seat,
          replay,
          where: `game ${index}, turn ${before.turn}, seat ${seat}`,
        };
      before = real.state;
    }
  }
}

test('the reports still on their way, and how many there have been, change nothing that a seat is shown', () => {
  let emptied = 0;
  for (const { before, real, seat, replay, where } of everyTurn([1])) {
    const other = structuredClone(before);
    for (const { headquarters, knowledge } of other.seats) {
      headquarters.underWay = headquarters.underWay.filter(
        ({ arrives }) => arrives <= real.state.turn,
      );
      knowledge.contactsMade += 5;
    }
    const dropped = before.seats[seat].headquarters.underWay.slice(
      other.seats[seat].headquarters.underWay.length,
    );
    if (dropped.length === 0) continue;
    emptied++;
    expect(allShown(replay(other), seat).equals(allShown(real, seat)), where).toBe(true);
  }
  expect(emptied).toBeGreaterThan(60);
});

/** Puts an enemy that will do nothing where a seat's units will see it, but where the news is late. */
function plant(before, after, seat) {
  const state = structuredClone(before);
  const { rules, map, turn } = state;
  const grid = gridOf(map);
  const foe = range(state.seats.length).find(
    (other) =>
      !areAllies(state, seat, other) &&
      isInPlay(after, other) &&
      viewOf(state, seat).bureau.relations[other].met,
  );
  const busy = new Set(
    [before, after].flatMap(({ seats }) =>
      seats.flatMap(({ forces }) => forces.units.flatMap(({ hex }) => grid.within(hex, 1))),
    ),
  );
  const { knowledge, headquarters } = after.seats[seat];
  const sites = range(grid.size).filter(
    (hex) =>
      knowledge.seenOn[hex] === after.turn &&
      headquarters.bureau.lags[hex] > 0 &&
      map.terrain[hex] === Terrain.Plains &&
      !busy.has(hex),
  );
  if (foe === undefined || sites.length === 0) return undefined;
  const hex = sites[draw(turn, seat) % sites.length];
  const { forces } = state.seats[foe];
  const unit = raiseUnit(rules, forces, {
    seat: foe,
    type: 'armor',
    hex,
    bornTurn: -1,
    bornHex: hex,
    posture: null,
  });
  Object.assign(unit, { task: { kind: 'wait' }, stance: 'defensive', reaction: 'none' });
  forces.extraSupply += rules.units.armor.supply;
  state.seats[foe].knowledge.terrain[hex] = Terrain.Plains;
  const field = new Field(state);
  field.observers.forEach((observer, other) => {
    observer.look(hex);
    state.seats[other].knowledge.contacts = [...field.situationOf(other).contacts.values()];
  });
  return { state, hex };
}

/** The exceptions: what happens to its own units and wires, and whom it meets. */
function knownAtOnce({ state, streams }, seat) {
  const { forces, standings, bureau } = viewOf(state, seat);
  const own = streams[seat]
    .filter(({ id, by }) => id > 0 || by > 0)
    .map(({ kind, path, hex }) => [kind, path, hex]);
  return JSON.stringify([forces, standings, bureau.cuts, bureau.relations, own]);
}

/** Whether another's report of a hex could have reached a seat this turn, by treaty or by a tap. */
function isToldOf({ state }, seat, hex) {
  const { knowledge, keys } = state.seats[seat].headquarters;
  return knowledge.contacts.some(
    (contact, index) => contact.hex === hex && (keys[index] - seat) % 8 !== 0,
  );
}

test('nor does an enemy that its units can see, until the report is home', () => {
  let [tried, compared] = [0, 0];
  for (const { before, real, seat, replay, where } of everyTurn([1, 2])) {
    const planted = plant(before, real.state, seat);
    if (!planted) continue;
    const twin = replay(planted.state);
    tried++;
    const team = [...before.seats.keys()].filter((other) => areAllies(before, seat, other));
    const isFair =
      rivalsDeeds(before, real, seat) === rivalsDeeds(before, twin, seat) &&
      team.every((member) => knownAtOnce(real, member) === knownAtOnce(twin, member)) &&
      !isToldOf(twin, seat, planted.hex);
    if (!isFair) continue;
    expect(twin.state.seats[seat].knowledge.contacts.map(({ hex }) => hex)).toContain(planted.hex);
    expect(allShown(twin, seat).equals(allShown(real, seat)), where).toBe(true);
    compared++;
  }
  expect(compared).toBeGreaterThan(Math.max(60, 0.25 * tried));
});

test('if all news is on time, a capital knows just what its units see', () => {
  const { couriers } = RULESETS;
  const rules = { ...couriers, couriers: { ...couriers.couriers, longestLag: 0 } };
  const places = ({ contacts }) =>
    contacts.map(({ hex, condition }) => [hex, condition]).sort(([a], [b]) => a - b);
  for (const { state } of turnsOf(startOf('on time', 2, { rules }), ['no-works', 'easy'])) {
    for (const { knowledge, headquarters } of state.seats) {
      expect(places(headquarters.knowledge)).toEqual(places(knowledge));
      expect(headquarters.knowledge.terrain).toEqual(knowledge.terrain);
    }
  }
});
