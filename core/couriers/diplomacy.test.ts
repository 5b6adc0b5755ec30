import { describe, expect, test } from 'vitest';
import { Strip, write } from '#tests/couriers.ts';
import { botOrders } from '../bot/bot.ts';
import { checkOrder } from '../orders/check.ts';
import { postingTo } from './view/network.ts';

/** The capitals are 16 hexes apart, which a runner covers three turns late. */
const CAPITALS = { '0,2': 0, '16,2': 1 };
const OUTPOST = { ...CAPITALS, '12,2': 0 };
const THREE = { ...CAPITALS, '29,2': 2 };
const termsOf = (game) => [game.relation(0, 1).terms, game.relation(1, 0).terms];

describe('an envelope', () => {
  test('acts when it arrives, on the turn that its sender was told', () => {
    const game = new Strip(CAPITALS).agree(0, 1, 'war');
    const { arrives } = postingTo(game.view(), 1);
    game.play([write(1, 'peace')]);
    expect(game.view().bureau.envelopes).toMatchObject([{ to: 1, arrives }]);
    expect(checkOrder(game.view(1), write(0, 'accept'))).toBe('noSuchLetter');
    expect(game.turnsUntil(() => game.relation(1, 0).offer)).toBe(3);
    expect(game.state.turn).toBe(arrives);

    game
      .play([], [write(0, 'accept')])
      .play()
      .play();
    expect(termsOf(game)).toEqual(['war', 'war']);
    expect(termsOf(game.play())).toEqual(['peace', 'peace']);
  });

  test('goes faster by the sender’s lines, one to a seat in a turn', () => {
    const game = new Strip(OUTPOST, [], { works: { '12,2': ['wire'] } }).agree(0, 1, 'war');
    game.play([write(1, 'peace'), write(1, 'alliance')]);
    expect(game.told(1, 'delivered').map(({ letter }) => letter.note)).toEqual(['alliance']);
    expect(game.play([write(1, 'peace'), write(1, null)]).told(0, 'sent')).toEqual([]);
  });

  test('is stopped, and read, where its wire is cut', () => {
    const game = new Strip({ ...OUTPOST, '29,2': 2 }, [[2, 'infantry', 6, 1]], {
      seats: 3,
      works: { '12,2': ['wire'] },
    });
    game.agree(0, 1, 'war').play([write(1, 'peace')], [], [game.move(1, 6, 2)]);
    expect(game.told(0, 'stopped')).toHaveLength(1);
    // What was read has the reader's own long way home to go.
    expect(game.turnsUntil(() => game.told(2, 'read').length > 0)).toBe(5);
    expect(game.told(2, 'read')).toMatchObject([{ letter: { from: 0, to: 1, note: 'peace' } }]);
    expect(game.turnsUntil(() => game.relation(1, 0).offer)).toBe(Infinity);
  });

  test('that is left unanswered is declined, and two that cross make a treaty', () => {
    const game = new Strip(CAPITALS).agree(0, 1, 'war').play([write(1, 'maps')]);
    expect(game.turnsUntil(() => !game.relation(0, 1).proposal.isOpen)).toBe(10);
    game.play([write(1, 'peace')], [write(0, 'peace')]);
    expect(game.turnsUntil(() => termsOf(game).every((terms) => terms === 'peace'))).toBe(3);
  });

  test.each([0, 1])('of acceptance is void if seat %i declares war while it travels', (seat) => {
    const game = new Strip(CAPITALS).agree(0, 1, 'peace').play([write(1, 'alliance')]);
    game.turnsUntil(() => game.relation(1, 0).offer);
    game
      .play([], [write(0, 'accept')])
      .play(...(seat ? [[], [write(0, 'war')]] : [[write(1, 'war')]]));
    expect(game.turnsUntil(() => termsOf(game).includes('alliance'))).toBe(Infinity);
    expect(termsOf(game)).toEqual(['war', 'war']);
  });
});

describe('letters that cross or go astray', () => {
  const settled = (game) => (game.turnsUntil(() => false), termsOf(game));

  test('a treaty overtakes a declaration that is still on its way', () => {
    const game = new Strip(CAPITALS).agree(0, 1, 'peace').play([], [write(0, 'maps')]);
    expect(settled(game.play([write(1, 'war')]).play([write(1, 'maps')]))).toEqual([
      'maps',
      'maps',
    ]);
  });

  test('a declaration that a blackout drops is sent again', () => {
    const game = new Strip({ ...OUTPOST, '29,2': 2 }, [[2, 'armor', 1, 2]], { seats: 3 }).agree(
      0,
      1,
      'alliance',
    );
    game.play([write(1, 'war')], [], [game.move(1, 0, 2)]);
    expect([game.told(0, 'stopped').length, settled(game)]).toEqual([1, ['war', 'war']]);
  });

  test('an acceptance holds although another offer was declined, or has been made since', () => {
    const game = new Strip(CAPITALS)
      .agree(0, 1, 'war')
      .play([write(1, 'maps')])
      .play([write(1, 'peace')]);
    game.turnsUntil(() => game.relation(1, 0).offer);
    game.play([], [write(0, 'decline')]).play([write(1, 'alliance')], [write(0, 'accept')]);
    expect(settled(game)).toEqual(['peace', 'peace']);
  });

  test('a counter-offer closes the offer that it answers', () => {
    const game = new Strip(CAPITALS).agree(0, 1, 'war').play([write(1, 'alliance')]);
    game.turnsUntil(() => game.relation(1, 0).offer);
    game.play([], [write(0, 'peace')]).play([], [write(0, 'alliance')]);
    expect(settled(game)).toEqual(['war', 'war']);
  });

  test('a call to arms goes out even if the victim has declared back, but binds only an ally', () => {
    const game = () =>
      new Strip(THREE, [], { seats: 3 })
        .agree(0, 1, 'peace')
        .agree(1, 2, 'alliance')
        .agree(0, 2, 'peace')
        .play([write(1, 'war')])
        .play([], [write(0, 'war')])
        .play()
        .play();
    const [loyal, faithless] = [game(), game().play([], [], [write(1, 'war')])];
    for (const one of [loyal, faithless]) settled(one);
    expect([loyal, faithless].map((one) => one.relation(2, 0).terms)).toEqual(['war', 'peace']);
  });

  test('a capital that falls unseen keeps its address until its seat writes', () => {
    const game = new Strip({ ...THREE, '20,2': 1 }, [[2, 'armor', 17, 2]], { seats: 3 }).agree(
      0,
      1,
      'war',
    );
    game.play([], [], [game.move(1, 16, 2)]).play([], [write(0, 'peace')]);
    expect(game.relation(0, 1).home).toBe(game.at(16, 2));
    game.turnsUntil(() => game.relation(0, 1).offer);
    expect(game.relation(0, 1).home).toBe(game.at(20, 2));
  });
});

test('an attack on a partner is called off, and its player is told why', () => {
  const game = new Strip(CAPITALS, [
    [0, 'armor', 2, 2],
    [1, 'armor', 3, 2],
  ]).agree(0, 1, 'peace');
  expect(game.play([game.attack(1, 3, 2)]).streams[0]).toEqual([
    { kind: 'taskFailed', id: 1, why: 'atPeace' },
  ]);
});

test('an enemy on a beacon line reads the envelopes and reports that pass, unnoticed, and stops none', () => {
  const places = { ...OUTPOST, '6,4': 2 };
  const units = [
    [2, 'infantry', 6, 2],
    [0, 'armor', 14, 1],
  ];
  const game = new Strip(places, units, { seats: 3, works: { '12,2': ['beacon'] } });
  game.agree(0, 1, 'war').play([write(1, 'alliance')]);
  expect(game.told(2, 'read')).toMatchObject([{ letter: { from: 0, to: 1, note: 'alliance' } }]);
  expect(game.contactAt(14, 1, 2).identity).toEqual({ owner: 0, type: 'armor' });
  expect([game.told(0, 'stopped'), game.told(0, 'cut')]).toEqual([[], []]);
  expect(game.turnsUntil(() => game.relation(1, 0).offer)).toBe(1);
});

test('at peace, units neither fight, nor halt, nor cut, nor enter each other’s cities', () => {
  const keen = { stance: 'aggressive' };
  const units = [
    [1, 'armor', 5, 2, keen],
    [0, 'artillery', 6, 1, keen],
    [1, 'armor', 13, 2, keen],
    [1, 'armor', 4, 1],
    [1, 'infantry', 8, 1],
  ];
  const game = new Strip(OUTPOST, units, { works: { '12,2': ['wire'] } }).agree(0, 1, 'peace');
  game.play([], [game.move(2, 12, 2), game.move(3, 7, 0)]);
  expect(
    game.streams.flat().filter(({ kind }) => ['struck', 'fired', 'captured'].includes(kind)),
  ).toEqual([]);
  expect([game.placeOf(1, 2), game.placeOf(1, 3)]).toEqual([
    [13, 2],
    [7, 0],
  ]);
  expect(game.lagAt(12, 2)).toBe(0);
});

describe('shared sight', () => {
  const units = [
    [0, 'armor', 2, 0],
    [2, 'infantry', 3, 0],
    [2, 'infantry', 6, 1],
  ];
  const sharing = (works, terms = 'maps') =>
    new Strip({ ...OUTPOST, '29,2': 2 }, units, { seats: 3, works: { '12,2': works } }).agree(
      0,
      1,
      terms,
    );

  test.each([
    [[], 3],
    [['post'], 2],
    [['beacon'], 1],
    [['wire'], 0],
  ])('by %j is %i turns behind', (works, lag) => {
    const game = sharing(works).play();
    expect(game.turnsUntil(() => game.contactAt(3, 0, 1))).toBe(lag);
    expect(game.state.turn - game.contactAt(2, 0, 1).turn).toBe(lag);
    expect(game.told(1, 'linked')).toHaveLength(1);
  });

  test('does not freshen what neither has seen', () => {
    const game = sharing(['wire'], 'peace').play().play().play();
    const wear = () => game.view(1).bureau.wear[game.at(24, 2)];
    const before = wear();
    game.agree(0, 1, 'maps').play();
    expect(wear()).toBeGreaterThan(before);
  });

  test('does not come with peace alone', () => {
    const game = sharing(['wire'], 'peace');
    expect(game.turnsUntil(() => game.contactAt(3, 0, 1))).toBe(Infinity);
  });

  test('goes stale while the wire is cut, and the treaty stands', () => {
    const game = sharing(['wire'], 'alliance').play();
    game.play([], [], [game.move(2, 6, 2)]);
    expect([game.told(0, 'unlinked').length, game.told(1, 'unlinked').length]).toEqual([1, 1]);
    expect(game.contactAt(3, 0, 1)).toBeUndefined();
    expect(game.view(1).knowledge.ghosts.map(({ hex }) => hex)).toContain(game.at(3, 0));
    expect(termsOf(game)).toEqual(['alliance', 'alliance']);
    game.play([], [], [game.move(2, 6, 1)]);
    expect(game.contactAt(3, 0, 1)).toBeDefined();
  });
});

describe('a declaration of war', () => {
  /** Their units face each other six hexes from the victim's capital, where its news is a turn late. */
  const surprise = (options, places = CAPITALS, others = []) => {
    const units = [[0, 'armor', 9, 0], [1, 'armor', 10, 0, { stance: 'aggressive' }], ...others];
    const game = new Strip(places, units, options).agree(0, 1, 'peace');
    return game.play(
      [write(1, 'war'), game.attack(1, 10, 0)],
      [],
      others.map(() => game.move(1, 4, 2)),
    );
  };
  const blowsOn = (game, seat) =>
    game.streams[seat].filter(({ kind, id }) => kind === 'struck' && id === 1);

  test('puts its sender at war at once, to attack in the same turn', () => {
    const game = surprise();
    expect(game.relation(0, 1).terms).toBe('war');
    expect(game.unit(1).hitPoints).toBeLessThan(10);
  });

  test('is not needed to fire back, which breaks no treaty', () => {
    const game = surprise();
    expect(blowsOn(game, 0)).toHaveLength(1);
    expect(game.relation(1, 0).terms).toBe('peace');
    expect(game.view(1).bureau.envelopes).toEqual([]);
  });

  test('leaves its recipient at peace, starting no fight and calling no ally, until it is delivered', () => {
    const game = surprise({ seats: 3 }, THREE).agree(1, 2, 'alliance').agree(0, 2, 'peace');
    game.play([{ kind: 'task', units: [1], task: null }]).play();
    expect([blowsOn(game, 0), game.view(1).bureau.envelopes]).toEqual([[], []]);
    expect(termsOf(game)).toEqual(['war', 'peace']);
    expect(termsOf(game.play())).toEqual(['war', 'war']);
    expect(game.told(1, 'sent')).toMatchObject([{ letter: { to: 2, note: 'call', against: 0 } }]);
    expect(game.turnsUntil(() => game.relation(2, 0).terms === 'war')).toBe(4);
  });

  test('takes effect early if it is intercepted', () => {
    const places = { ...CAPITALS, '8,2': 0 };
    const game = surprise({ seats: 3, works: { '8,2': ['wire'] } }, { ...places, '29,2': 2 }, [
      [2, 'infantry', 4, 1],
    ]);
    expect(termsOf(game)).toEqual(['war', 'war']);
  });

  test('is not needed for the victim to know at once that it is attacked, though not by whom', () => {
    const game = surprise();
    expect(game.told(1, 'attacked')).toEqual([
      { kind: 'attacked', hex: game.at(10, 0), seat: null },
    ]);
    expect(blowsOn(game, 1)).toMatchObject([{ by: null }]);
    expect(game.told(0, 'attacked')).toEqual([]);
  });

  test('binds both whole teams', () => {
    const game = new Strip(THREE, [], { seats: 3, teams: [null, 1, 1] })
      .agree(0, 1, 'peace')
      .agree(0, 2, 'peace');
    game.play([], [], [write(0, 'war')]);
    expect(game.relation(1, 0).terms).toBe('war');
    game.turnsUntil(() => game.relation(0, 2).terms === 'war');
    expect(game.relation(0, 1).terms).toBe('war');
  });
});

describe('a bot', () => {
  const lettersOf = (game) =>
    botOrders(game.view(), 'hard').filter(({ kind }) => kind === 'envelope');
  const three = (places = {}, options = {}) =>
    new Strip({ ...THREE, ...places }, [], { seats: 3, ...options })
      .agree(0, 1, 'war')
      .agree(0, 2, 'war');
  const offer = (game, seat) => (game.relation(0, seat).offer = { terms: 'peace', lastTurn: 9 });

  test('fights its nearest rival, and seeks peace with the other, without pestering', () => {
    const game = three();
    expect(lettersOf(game)).toEqual([write(2, 'peace')]);
    expect(lettersOf(game.play([write(2, 'peace')]))).toEqual([]);
    for (const seat of [1, 2]) offer(game, seat);
    expect(lettersOf(game)).toEqual([write(1, 'decline'), write(2, 'accept')]);
  });

  test('turns on a partner who is running away with the game, and allies against it', () => {
    const game = three({ '27,0': 2, '27,4': 2 }).agree(0, 1, 'peace').agree(0, 2, 'peace');
    expect(lettersOf(game)).toEqual([write(1, 'alliance'), write(2, 'war')]);
  });

  test('breaks a treaty when there is nothing else left to take', () => {
    const atPeace = (places) => three(places).agree(0, 1, 'peace').agree(0, 2, 'peace');
    expect(lettersOf(atPeace({ '4,0': 'C' })).map(({ note }) => note)).not.toContain('war');
    expect(lettersOf(atPeace({}))).toContainEqual(write(1, 'war'));
  });

  test('answers a partner’s attack with war, but not blows that came before the treaty', () => {
    const game = three().agree(0, 2, 'maps');
    const blow = { kind: 'attacked', seat: 2, hex: 0 };
    game.view().bureau.tidings = [blow];
    expect(lettersOf(game)).toEqual([write(2, 'war')]);
    game.view().bureau.tidings = [blow, { kind: 'treaty', seat: 2, terms: 'maps' }];
    expect(lettersOf(game)).toEqual([]);
  });

  test('that stands in for a person makes and breaks no treaty', () => {
    expect(lettersOf(three({}, { humans: [0] }))).toEqual([]);
  });

  test('builds a line for a far city, a citadel where it is cut, and a new capital', () => {
    const worksOf = (game) =>
      botOrders(game.view(), 'hard')
        .filter(({ kind }) => kind === 'work')
        .map(({ work }) => work);
    expect(worksOf(new Strip(OUTPOST))).toEqual([expect.stringMatching(/post|beacon|wire/)]);
    const cut = new Strip(OUTPOST, [[1, 'infantry', 5, 2]], { works: { '12,2': ['wire'] } });
    expect(worksOf(cut)).toEqual(['citadel']);
    const fallen = new Strip(OUTPOST, [[1, 'armor', 1, 2]]);
    expect(worksOf(fallen.play([], [fallen.move(1, 0, 2)]))).toEqual(['capital']);
  });
});
