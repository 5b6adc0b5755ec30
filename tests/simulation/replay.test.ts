import { beforeAll, expect, test, vi } from 'vitest';
import { botOrders } from '#core/bot/bot.ts';
import { hashState } from '#core/hash.ts';
import { decode, encode } from '#p2p/codec.ts';
import { genesisSchema } from '#p2p/log/genesis.ts';
import { startingPosition } from '#p2p/log/position.ts';
import { recordSchema } from '#p2p/log/record.ts';
import { applyTurn, closeTurn } from '#p2p/log/turn.ts';
import { COMMIT } from '../orders.ts';
import { HostDesk } from './desk.ts';
import { Party } from './party.ts';

vi.mock('#core/bot/bot.ts', { spy: true });
vi.mock('#p2p/log/turn.ts', { spy: true });

let party, live;

beforeAll(async () => {
  party = await Party.game(['Host', 'Guest'], { bots: ['hard', 'normal'] });
  while (party.browsers[0].view.outcome === null) {
    for (const browser of party.browsers) {
      const { view } = browser;
      if (view.standings[view.seat].outOnTurn !== null) continue;
      await browser.order(...botOrders(view, 'normal').filter(({ kind }) => kind !== 'commit'));
    }
    await party.commitAll();
  }
  live = closeTurn.mock.results.map(({ value }) => value);
}, 60_000);

test('replaying the log gives every hash and every seat’s stream, and runs no bot', () => {
  const { data } = party.browsers[1].store;
  expect(botOrders).toHaveBeenCalled();
  botOrders.mockClear();

  let position = startingPosition(decode(genesisSchema, encode(data.get('genesis'))));
  for (const turn of live) {
    const record = decode(recordSchema, encode(data.get(`round/${position.state.turn}`)));
    const { after, streams } = applyTurn(position, record).value;
    expect(after.chain).toEqual(turn.after.chain);
    expect(record.activationHash).toBe(turn.record.activationHash);
    expect(hashState(after.state)).toBe(turn.record.turnHash);
    expect(streams).toEqual(turn.streams);
    position = after;
  }
  expect(position.state.outcome).not.toBeNull();
  expect(botOrders).not.toHaveBeenCalled();
  for (const seat of position.state.seats.keys()) {
    expect(live.flatMap(({ streams }) => streams[seat]).map(({ kind }) => kind)).toContain(
      'struck',
    );
  }
});

test('each player was shown their own stream, turn by turn', () => {
  for (const { pictures, view } of party.browsers) {
    const shown = pictures.slice(1).map(({ lastTurn }) => lastTurn.stream);
    expect(shown).toEqual(live.map(({ streams }) => streams[view.seat]));
  }
});

test('the chain has one gapless entry for each order, each timeout and each close', async () => {
  const { ledger, devices } = await HostDesk.open();
  const journals = [[COMMIT], [COMMIT, { kind: 'revoke' }], [], [COMMIT]].map((orders) => ({
    orders,
    signature: null,
  }));
  const [mine, theirs] = devices.map(({ identity }) =>
    closeTurn(ledger.position, journals, identity),
  );
  expect(mine.after.chain.seq).toBe(4 + 2 + 1);
  expect(mine.after.chain).toEqual(theirs.after.chain);
});

test('a record that has been tampered with is refused, with the reason', async () => {
  const desk = await HostDesk.open();
  for (const seat of [0, 1, 2]) await desk.say(seat, desk.batch(seat, [COMMIT]));
  const { before, record } = desk.proposal;
  const [{ identity: host }] = desk.devices;
  const faultOf = (record) => applyTurn(before, record).fault;
  const reclosed = (seat, change) =>
    closeTurn(before, record.journals.with(seat, { ...record.journals[seat], ...change }), host)
      .record;
  const concession = [{ kind: 'concede', concede: true }, COMMIT];

  expect(faultOf(record)).toBeUndefined();
  expect(faultOf({ ...record, turn: 2 })).toBe('wrongTurn');
  expect(faultOf({ ...record, turnHash: '0'.repeat(16) })).toBe('badCloserSignature');
  expect(
    faultOf({
      ...record,
      journals: record.journals.with(3, { orders: concession, signature: null }),
    }),
  ).toBe('badCloserSignature');
  // Even the host, who can sign any record, cannot put words in a player's mouth.
  expect(faultOf(reclosed(1, { orders: concession }))).toBe('badSeatSignature');
  expect(faultOf(reclosed(1, { orders: concession, signature: null }))).toBe('badSeatSignature');
  expect(faultOf(reclosed(1, { signature: record.journals[2].signature }))).toBe(
    'badSeatSignature',
  );
  expect(faultOf(reclosed(3, { orders: [{ kind: 'task', units: [99], task: null }] }))).toBe(
    'illegalOrder',
  );
});

test('the two hashes tell a fault of Initiative from a fault of play', async () => {
  const desk = await HostDesk.open();
  for (const seat of [0, 1, 2]) await desk.say(seat, desk.batch(seat, [COMMIT]));
  const { before, record } = desk.proposal;
  const faultWith = (damage) => {
    const position = structuredClone(before);
    damage(position.state);
    return applyTurn(position, record).fault;
  };
  expect(faultWith((state) => (state.rules.units.infantry.initiative = 20))).toBe(
    'activationHashDiffers',
  );
  expect(faultWith((state) => (state.seats[0].forces.units[0].hitPoints = 1))).toBe(
    'turnHashDiffers',
  );
});
