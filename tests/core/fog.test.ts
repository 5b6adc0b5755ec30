import { expect, test } from 'vitest';
import { CONTESTANTS } from '#core/bot/contestants.ts';
import { Field } from '#core/cascade/field.ts';
import { draw } from '#core/dice.ts';
import { raiseUnit } from '#core/forces.ts';
import { gridOf } from '#core/grid.ts';
import { range } from '#core/pick.ts';
import { viewOf } from '#core/state.ts';
import { isGround, Terrain } from '#core/terrain.ts';
import { closeOrders, resolveTurn } from '#core/turn.ts';
import { areAllies, isInPlay } from '#core/view/sides.ts';
import { turnsOf, VARIED_GAMES } from '../games.ts';
import { Scenario } from '../scenario.ts';
import { allShown, rivalsDeeds } from './shown.ts';

const WAIT = { kind: 'wait' };

/**
 * Changes the world behind a seat's back: on hexes far from all that it has charted, which no unit
 * is near before or after the turn, and in what other seats keep to themselves.
 */
function meddle(before, after, seat, seed) {
  const state = structuredClone(before);
  const { rules, map } = state;
  const grid = gridOf(map);
  const foes = range(state.seats.length).filter(
    (other) => !areAllies(state, seat, other) && isInPlay(after, other),
  );
  const seenOrNear = (hex, radius) =>
    grid
      .within(hex, radius)
      .some((near) => after.seats[seat].knowledge.terrain[near] !== Terrain.Unknown);
  const unitsOf = ({ seats }) => seats.flatMap(({ forces }) => forces.units);
  const busy = new Set(
    [...unitsOf(before), ...unitsOf(after)].flatMap(({ hex }) => grid.within(hex, 3)),
  );
  const nooks = range(grid.size).filter(
    (hex) => !seenOrNear(hex, 3) && !busy.has(hex) && map.terrain[hex] !== Terrain.City,
  );
  const pick = (items, key) => items[draw(seed, key) % items.length];
  if (foes.length === 0 || nooks.length === 0) return undefined;

  // Other ground, where nobody has been.
  for (const hex of nooks.filter((hex) => isGround(map.terrain[hex]))) {
    const isCharted = after.seats.some(
      ({ knowledge }) => knowledge.terrain[hex] !== Terrain.Unknown,
    );
    if (!isCharted) map.terrain[hex] = Terrain.Hills;
  }
  // Extra units, some older than any, and a fight between them: they shift the activation order.
  const hex = pick(nooks, 1);
  const sites = [hex, ...grid.neighbours(hex)].filter(
    (near) => nooks.includes(near) && map.terrain[near] !== Terrain.Mountains,
  );
  sites.slice(0, 3).forEach((site, index) => {
    const owner = foes[index % foes.length];
    const { forces, knowledge } = state.seats[owner];
    const type = map.terrain[site] === Terrain.Sea ? 'destroyer' : 'armor';
    const unit = raiseUnit(rules, forces, {
      seat: owner,
      type,
      hex: site,
      bornTurn: -index,
      bornHex: site,
      posture: null,
    });
    Object.assign(unit, { task: WAIT, reaction: 'none' });
    forces.extraSupply += rules.units[type].supply;
    knowledge.terrain[site] = map.terrain[site];
  });
  // Other counts of units raised and Contacts made, which ids could betray.
  for (const foe of foes) {
    state.seats[foe].forces.unitsRaised += 5;
    state.seats[foe].knowledge.contactsMade += 5;
  }
  const field = new Field(state);
  for (const foe of foes) {
    for (const site of sites) field.observers[foe].look(site);
    state.seats[foe].knowledge.contacts = [...field.situationOf(foe).contacts.values()];
  }
  return state;
}

test('what a seat has not observed changes nothing in its view, stream, previews or bot orders', () => {
  let [tried, compared, withFights] = [0, 0, 0];
  for (const [index, { start, names }] of [...VARIED_GAMES, ...VARIED_GAMES].entries()) {
    let before = start(`fog ${index}`);
    for (const real of turnsOf(before, names)) {
      const orders = names.map((name, seat) =>
        isInPlay(before, seat) ? CONTESTANTS[name](viewOf(before, seat)) : [],
      );
      for (const seat of names.keys()) {
        const other = meddle(before, real.state, seat, index + before.turn);
        if (!other) continue;
        const twin = resolveTurn(closeOrders(other, orders));
        // What the meddling shows its rivals may change what they do, and that can fairly be seen.
        // The seat's own deeds are no excuse, and in most cases no excuse is needed.
        tried++;
        if (rivalsDeeds(before, real, seat) !== rivalsDeeds(before, twin, seat)) continue;
        expect(twin.turnHash).not.toBe(real.turnHash);
        expect(
          allShown(twin, seat).equals(allShown(real, seat)),
          `game ${index}, turn ${before.turn}, seat ${seat}`,
        ).toBe(true);
        compared++;
        if (real.streams[seat].some(({ kind }) => kind === 'struck')) withFights++;
      }
      before = real.state;
    }
  }
  expect(compared).toBeGreaterThan(Math.max(100, 0.6 * tried));
  expect(withFights).toBeGreaterThan(30);
});

const SEA = '0 . ~ ~ ~ ~ ~ ~ . 1 . . 1';

test.each([
  ['a dived submarine in plain sight', [], [[1, 'submarine', 4, 0, { stance: 'defensive' }]]],
  [
    'what is berthed in a city in sight',
    [],
    [
      [1, 'bomber', 9, 0, { stance: 'defensive' }],
      [1, 'fighter', 9, 0, { stance: 'evasive' }],
    ],
  ],
  [
    'the type behind a Trace',
    [[1, 'armor', 11, 0]],
    [[1, 'artillery', 11, 0, { stance: 'defensive' }]],
  ],
  [
    'the health and Stance behind a Sighting',
    [[1, 'armor', 10, 0]],
    [[1, 'armor', 10, 0, { hitPoints: 1, stance: 'evasive' }]],
  ],
  [
    'the orders of a unit under Assessment',
    [[1, 'armor', 9, 0, { stance: 'defensive' }]],
    [[1, 'armor', 9, 0, { stance: 'defensive', task: WAIT, reaction: 'halt' }]],
  ],
])('nor does %s', (_, ...worlds) => {
  const ours = [
    [0, 'battleship', 3, 0, { stance: 'defensive' }],
    [0, 'infantry', 8, 0, { stance: 'defensive' }],
  ];
  const [a, b] = worlds.map((theirs) => new Scenario(SEA, [...ours, ...theirs]).play());
  expect(a.turnHash).not.toBe(b.turnHash);
  expect(allShown(a, 0).equals(allShown(b, 0))).toBe(true);
});
