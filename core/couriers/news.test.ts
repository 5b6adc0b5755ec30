import { describe, expect, test } from 'vitest';
import { Strip, write } from '#tests/couriers.ts';
import { checkOrder } from '../orders/check.ts';
import { Terrain } from '../terrain.ts';
import { Memory, memoryOf } from './view/bureau.ts';
import { prospectOf } from './view/choices.ts';

const CAPITALS = { '0,2': 0, '29,2': 1 };
const OUTPOST = { ...CAPITALS, '12,2': 0 };
const KEEN = { stance: 'aggressive' };
const UNCHARTED = { rules: { surveyRadius: 2 } };

describe('first contact', () => {
  test('a rival has no standing and takes no envelope until one sees the other, and then for good', () => {
    const game = new Strip(
      CAPITALS,
      [
        [0, 'infantry', 10, 2],
        [1, 'artillery', 13, 2],
      ],
      UNCHARTED,
    ).play();
    // A Trace is nobody's.
    expect(game.state.seats[0].knowledge.contacts).toHaveLength(1);
    expect(game.view(0).standings[1]).toMatchObject({ cities: 0, tenure: 0 });
    expect(checkOrder(game.view(0), write(1, 'peace'))).toBe('noSuchLetter');

    game.play([game.move(1, 11, 2)]);
    expect(game.told(0, 'met')).toEqual([{ kind: 'met', seat: 1, hex: game.at(11, 2) }]);
    expect(game.told(1, 'met')).toEqual([{ kind: 'met', seat: 0, hex: game.at(13, 2) }]);
    game
      .play([game.move(1, 5, 2)])
      .play()
      .play();
    expect(game.told(0, 'met')).toEqual([]);
    for (const seat of [0, 1]) expect(game.view(seat).standings).toEqual(game.state.standings);
    expect(checkOrder(game.view(0), write(1, 'peace'))).toBeUndefined();
  });

  test('a stranger’s exit is not announced, but the end of the game introduces everyone', () => {
    const game = new Strip({ ...CAPITALS, '15,2': 2 }, [], {
      ...UNCHARTED,
      seats: 3,
      turnLimit: 2,
    });
    game.play([], [], [{ kind: 'concede', concede: true }]);
    expect(game.streams[0]).toEqual([]);
    expect(game.view(0).standings[2].outOnTurn).toBeNull();
    expect(game.play().view(0).standings).toEqual(game.state.standings);
  });
});

describe('a sighting', () => {
  const arrival = (options, places = OUTPOST) => {
    const game = new Strip(places, [[1, 'armor', 17, 2]], options).play([], []);
    game.play([], [game.move(1, 14, 2)]);
    return [game, game.turnsUntil(() => game.contactAt(14, 2))];
  };

  test.each([
    [[], 3],
    [['post'], 1],
    [['beacon'], 0],
    [['wire'], 0],
  ])('14 hexes out, by a city with %j, is %i turns late, and says so', (works, lag) => {
    const [game, turns] = arrival({ works: { '12,2': works } });
    expect([turns, game.lagAt(14, 2)]).toEqual([lag, lag]);
    expect(game.state.turn - game.contactAt(14, 2).turn).toBe(lag);
  });

  test('a mountain blocks a beacon, unless another takes the signal round it', () => {
    const places = { ...OUTPOST, '6,2': 'M' };
    expect(arrival({ works: { '12,2': ['beacon'] } }, places)[1]).toBe(3);
    const works = { '12,2': ['beacon'], '6,4': ['beacon'] };
    expect(arrival({ works }, { ...places, '6,4': 0 })[1]).toBe(0);
  });

  test('of new ground is late too, though a unit’s own hex is known at once', () => {
    const game = new Strip({ ...CAPITALS, '14,1': 'f' }, [[0, 'armor', 10, 2]], {
      rules: { surveyRadius: 1 },
    });
    const known = (column, row) => game.view().knowledge.terrain[game.at(column, row)];
    game.play([game.move(1, 13, 2)]);
    expect([known(13, 2), known(14, 1)]).toEqual([Terrain.Plains, Terrain.Unknown]);
    expect(game.turnsUntil(() => known(14, 1) === Terrain.Forest)).toBe(3);
  });

  test('that is stale draws an attack onto empty ground', () => {
    const game = new Strip(CAPITALS, [
      [0, 'infantry', 14, 2],
      [0, 'armor', 9, 4],
      [1, 'armor', 16, 2],
    ]);
    game
      .play()
      .play()
      .play()
      .play([], [game.move(1, 25, 2)]);
    game.play([game.attack(2, 16, 2)]);
    expect(game.unit(0, 2).task).toMatchObject({ kind: 'attack', hex: game.at(16, 2) });
    game.turnsUntil(() => game.unit(0, 2).task === null);
    expect(game.placeOf(0, 2)).toEqual([16, 2]);
    expect(game.unit(1).hitPoints).toBe(10);
  });

  test('need not get home for a unit on the spot to fight', () => {
    const game = new Strip(CAPITALS, [
      [0, 'armor', 17, 0, KEEN],
      [1, 'infantry', 22, 0],
    ]);
    game
      .play([], [game.move(1, 18, 0)])
      .play()
      .play();
    expect(game.view().knowledge.contacts).toEqual([]);
    expect(game.streams[0]).toContainEqual({ kind: 'fired', id: 1, hex: game.at(18, 0) });
  });

  test('must get home for a bomber to be sent against it', () => {
    const game = new Strip(OUTPOST, [
      [0, 'bomber', 12, 2, KEEN],
      [0, 'infantry', 17, 2],
      [1, 'armor', 22, 2],
    ]);
    game.play([], [game.move(1, 19, 2)]);
    expect(game.turnsUntil(() => game.contactAt(19, 2))).toBe(4);
    expect(game.unit(1).hitPoints).toBe(10);
    expect(game.play().unit(1).hitPoints).toBeLessThan(10);
  });
});

describe('works', () => {
  test('take the place of a city’s unit for their turns, and are lost with it', () => {
    const game = new Strip(OUTPOST, [[1, 'armor', 18, 0]], { rules: { baseSupply: 9 } });
    const [city, outpost] = [game.at(12, 2), () => game.view().forces.cities[1]];
    expect(['post', 'beacon', 'wire'].map((work) => prospectOf(game.view(), city, work))).toEqual([
      { lag: 1, reach: 0 },
      { lag: 0, reach: 3 },
      { lag: 0, reach: 4 },
    ]);
    expect(checkOrder(game.view(), { kind: 'work', city, work: 'citadel' })).toBe('noSuchWork');
    game.play([{ kind: 'work', city, work: 'wire' }]);
    expect([outpost().progress, game.lagAt(12, 2)]).toEqual([0, 2]);
    game.play();
    expect([outpost().works, outpost().progress, game.lagAt(12, 2)]).toEqual([['wire'], 0, 0]);
    game
      .play([], [game.move(1, 12, 2)])
      .play()
      .play();
    expect(game.view(1).forces.cities[1]).toMatchObject({ hex: city });
    expect(game.view(1).forces.cities[1].works).toBeUndefined();
  });

  test.each([
    [['wire'], 1, 2],
    [['wire', 'citadel'], 1, 0],
    [['wire', 'citadel'], 2, 2],
    [['wire', 'post'], 1, 1],
  ])('with %j and %i enemies on the line, news is %i turns late', (works, enemies, lag) => {
    const raiders = [
      [1, 'infantry', 5, 1],
      [1, 'infantry', 7, 1],
    ];
    const game = new Strip(OUTPOST, raiders, { works: { '12,2': works } });
    game.play([], [game.move(1, 5, 2), game.move(2, 7, 2)].slice(0, enemies));
    expect(game.lagAt(12, 2)).toBe(lag);
    expect(game.told(0, 'cut')).toHaveLength(Math.sign(lag));
    game.play([], [game.move(1, 5, 1), game.move(2, 7, 1)]);
    expect([game.lagAt(12, 2), game.told(0, 'mended').length]).toEqual([0, Math.sign(lag)]);
  });
});

describe('memory', () => {
  /** A scout sees a rival's city, wire and unit, and is gone. How long after its last report does each fade? */
  const fading = (options) => {
    const places = { '0,2': 0, '0,4': 0, '14,0': 1, '6,2': 1 };
    const works = { '6,2': ['wire'], ...options };
    const game = new Strip(
      places,
      [
        [0, 'infantry', 5, 2],
        [1, 'infantry', 6, 2],
      ],
      { works },
    );
    const city = () => game.view().knowledge.cities.find(({ hex }) => hex === game.at(6, 2));
    game
      .play()
      .play([{ kind: 'task', units: [1], task: { kind: 'disband' } }])
      .play();
    const { knowledge, bureau } = game.view();
    expect([knowledge.ghosts.length, bureau.seenLines.length > 0]).toEqual([1, true]);
    const dim = game.turnsUntil(() => memoryOf(game.view(), game.at(6, 2)) === Memory.Dim);
    expect([game.view().knowledge.ghosts, game.view().bureau.seenLines, city().owner]).toEqual([
      [],
      [],
      1,
    ]);
    const gone = game.turnsUntil(() => city().forgotten);
    expect([city().owner, game.view().knowledge.terrain[game.at(6, 2)]]).toEqual([
      null,
      Terrain.City,
    ]);
    return [dim, dim + gone];
  };

  test('fades in two steps, and more slowly with better lines', () => {
    expect(fading({})).toEqual([1, 4]);
    expect(fading({ '0,4': ['wire'] })).toEqual([3, 9]);
  });
});

test('each reveal is an event in the stream, once, on the turn that the capital learns of it', () => {
  const game = new Strip(
    { ...CAPITALS, '10,2': 1 },
    [
      [0, 'armor', 5, 2],
      [1, 'infantry', 10, 2],
    ],
    UNCHARTED,
  );
  const events = [];
  for (const orders of [[game.move(1, 8, 2)], [write(1, 'peace')], [], [], []]) {
    const { turn } = game.state;
    for (const seen of game.play(orders).streams[0]) {
      const isCity = seen.hexes?.includes(game.at(10, 2));
      if (isCity || seen.kind === 'spotted' || seen.tiding)
        events.push([turn, seen.tiding?.kind ?? seen.kind]);
    }
    for (const { tiding } of game.streams[1])
      if (tiding?.kind === 'delivered') events.push([turn, 'delivered']);
  }
  expect(events).toEqual([
    [1, 'met'],
    [2, 'sent'],
    [3, 'charted'],
    [3, 'spotted'],
    [4, 'delivered'],
  ]);
});

describe('a blackout', () => {
  const places = { '0,0': 0, '4,2': 0, '12,2': 0, '29,2': 1 };
  const fall = () => {
    const game = new Strip(places, [[1, 'armor', 1, 0]], { works: { '12,2': ['wire'] } });
    return game
      .agree(0, 1, 'war')
      .play([write(1, 'peace')])
      .play([], [game.move(1, 0, 0)]);
  };

  test('drops the envelopes in flight', () => {
    const game = fall();
    expect(game.told(0, 'blackout')).toHaveLength(1);
    expect(game.told(0, 'stopped')).toHaveLength(1);
    expect(game.turnsUntil(() => game.relation(1, 0).offer)).toBe(Infinity);
  });

  test('slows all news and hastens forgetting, until a new capital is ready', () => {
    const game = fall();
    const fade = () => {
      const wear = () => game.view().bureau.wear[game.at(20, 2)];
      return -wear() + (game.play(), wear());
    };
    // A turn is added to everything, and the wire works only as well as a beacon.
    expect([game.lagAt(5, 2), game.lagAt(16, 2), fade()]).toEqual([1, 2, 18]);
    game.play([{ kind: 'work', city: game.at(4, 2), work: 'capital' }]);
    expect(game.lagAt(5, 2)).toBe(1);
    game.play();
    expect([game.lagAt(5, 2), game.lagAt(16, 2), fade()]).toEqual([0, 0, 10]);
    expect(checkOrder(game.view(), { kind: 'work', city: game.at(12, 2), work: 'capital' })).toBe(
      'noSuchWork',
    );
  });
});
