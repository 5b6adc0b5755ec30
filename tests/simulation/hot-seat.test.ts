import { expect, test } from 'vitest';
import { botOrders } from '#core/bot/bot.ts';
import { COMMIT } from '../orders.ts';
import { LOCAL, Party } from './party.ts';

const EXPLORE = { kind: 'fallback', fallback: 'explore' };

async function hotSeat() {
  const party = await Party.lobby(['Ann'], { mode: LOCAL, companions: ['Bob'], bots: ['easy'] });
  return party.browsers[0];
}

test('each seat is shown only after its hand-off, and is taken away as it commits', async () => {
  const device = await hotSeat();
  expect(device.pictures).toEqual([]);
  for (const [turn, seat] of [
    [1, 0],
    [1, 1],
    [2, 0],
  ]) {
    expect(device.status).toMatchObject({ seat: null, orders: [], handOff: { seat } });
    await device.takeChair();
    expect(device.view).toMatchObject({ turn, seat });
    await device.order(EXPLORE, COMMIT);
    expect(device.pictures.at(-1)).toBeNull();
  }
});

test('nobody can sit out of turn, or order for a seat that has left the chair', async () => {
  const device = await hotSeat();
  await device.session.intents.takeChair(1, '');
  expect(device.status.seat).toBeNull();
  await device.takeChair();
  await device.order(COMMIT);
  await device.session.intents.order(0, 1, [{ kind: 'revoke' }]);
  expect(device.status.handOff.seat).toBe(1);
  expect(device.notices).toEqual([{ kind: 'refused', reason: 'late' }]);
});

test('a reload returns to the hand-off, with the orders kept behind it', async () => {
  const device = await hotSeat();
  await device.takeChair();
  await device.order(EXPLORE);
  await device.reload();
  expect(device.status).toMatchObject({ seat: null, orders: [] });
  await device.takeChair();
  expect(device.status.orders).toEqual([EXPLORE]);
});

test('a PIN is set only from the chair, guards it, and can be cleared if forgotten', async () => {
  const device = await hotSeat();
  await device.takeChair();
  await device.session.intents.setPin(1, '9999');
  await device.session.intents.setPin(0, '1234');
  await device.reload();
  await device.takeChair('4321');
  expect([device.status.seat, device.notices]).toEqual([null, [{ kind: 'wrongPin' }]]);
  await device.takeChair('1234');
  await device.order(COMMIT);
  expect(device.status.handOff).toEqual({ seat: 1, hasPin: false });
  await device.takeChair();
  await device.order(COMMIT);
  await device.session.intents.setPin(0, null);
  await device.takeChair();
  expect(device.status).toMatchObject({ seat: 0, hasPin: false });
});

test('two people on one device play a whole online game against a third', async () => {
  const party = await Party.lobby(['Host', 'Ann']);
  const [host, shared] = party.browsers;
  await shared.act({ kind: 'addCompanion', name: 'Bob' });
  await shared.act({ kind: 'ready', ready: true });
  await host.act({ kind: 'launch' });
  while (!host.status.progress.over) {
    const { turn } = host.status.progress;
    while (shared.status.progress.turn === turn && shared.status.handOff?.seat) {
      await shared.takeChair();
      await shared.session.intents.markWatched(shared.view.seat, turn);
      if (shared.view) await shared.order(...botOrders(shared.view, 'normal'));
    }
    const { awaited, turn: open } = host.status.progress;
    if (open === turn && awaited.includes(0)) await host.order(...botOrders(host.view, 'normal'));
  }
  expect(shared.pictures.at(-1).lastTurn.turnHash).toBe(host.pictures.at(-1).lastTurn.turnHash);
  expect([host.notices, shared.notices]).toEqual([[], []]);
});

test('a beaten player has one more go, to watch; the end has no playback for any one of them', async () => {
  const party = await Party.lobby(['Ann'], { mode: LOCAL, companions: ['Bob', 'Cy'] });
  const [device] = party.browsers;
  const lastGoes = [];
  while (!device.status.progress.over) {
    await device.takeChair();
    const { view } = device;
    const { seat, turn, forces, standings } = view;
    expect(device.status.unwatched).toBe(turn > 1);
    await device.session.intents.markWatched(seat, turn);
    if (standings[seat].outOnTurn !== null) lastGoes.push([seat, turn - standings[seat].outOnTurn]);
    else if (seat !== 1) await device.order(...botOrders(view, 'hard'));
    else {
      const units = forces.units.map(({ id }) => id);
      await device.order(
        ...(units.length > 0 ? [{ kind: 'task', units, task: { kind: 'disband' } }] : []),
        COMMIT,
      );
    }
  }
  expect(lastGoes).toEqual([[1, 1]]);
  expect(device.status).toMatchObject({ handOff: null, unwatched: false });
});
