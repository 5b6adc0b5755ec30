import { expect, test } from 'vitest';
import { termsOf } from '#p2p/lobby/lobby.ts';
import { DEFAULT_SETTINGS } from '#p2p/lobby/settings.ts';
import { Party } from './party.ts';

const READY = { kind: 'ready', ready: true };
const LAUNCH = { kind: 'launch' };
const configure = (changes) => ({
  kind: 'configure',
  settings: { ...DEFAULT_SETTINGS, ...changes },
});
const names = ({ status }) => status.seats.map(({ name }) => name);
const lastRefusal = ({ notices }) => notices.at(-1).reason;

test('a game launches only when there are rivals, and all are ready and here', async () => {
  const party = await Party.lobby(['Host']);
  const [host] = party.browsers;
  await host.act(LAUNCH);
  expect(lastRefusal(host)).toBe('tooFewSeats');
  const guest = await party.join('Guest');
  await host.act(LAUNCH);
  expect(lastRefusal(host)).toBe('notAllReady');
  await guest.act(READY);
  await guest.act(LAUNCH);
  expect(lastRefusal(guest)).toBe('notAdmin');
  await guest.close();
  expect(host.status.lobby.obstacle).toBe('notAllReady');
  await guest.open();
  await host.reload();
  await host.act(LAUNCH);
  expect([host.view.seat, guest.view.seat]).toEqual([0, 1]);
});

test('only the admin changes settings, and a change asks everyone again', async () => {
  const party = await Party.lobby(['Host', 'Guest']);
  const [host, guest] = party.browsers;
  await guest.act(READY);
  await guest.act({ kind: 'addBot', level: 'easy' });
  expect(lastRefusal(guest)).toBe('notAdmin');
  await host.act(configure({ size: 'large' }));
  expect(guest.status).toMatchObject({
    lobby: { settings: { size: 'large' } },
    seats: [{}, { ready: false }],
  });
});

test('the map follows the number of seats, and a joiner takes a bot’s seat when it is full', async () => {
  const party = await Party.lobby(['Host'], { bots: ['easy', 'easy'] });
  const [host] = party.browsers;
  await party.join('B');
  expect(termsOf(host.store.data.get('lobby')).size).toBe('standard');
  await host.act({ kind: 'remove', seat: 3, name: 'B' });
  await host.act(configure({ size: 'small' }));
  await party.join('C');
  expect(names(host)).toEqual(['Host', 'Anvil', 'C']);
});

test('a ninth player is told that the lobby is full', async () => {
  const party = await Party.lobby([...'ABCDEFGHI']);
  const ninth = party.browsers[8];
  expect([ninth.status.seat, lastRefusal(ninth)]).toEqual([null, 'lobbyFull']);
});

test('names are made distinct and printable, and keep their script', async () => {
  const party = await Party.lobby(['  Zoë  李 ', 'Zoë 李', '\u202e\n']);
  expect(names(party.browsers[1])).toEqual(['Zoë 李', 'Zoë 李 2', 'Commander']);
});

test('the admin reorders the seats, gives up their own, and is not needed once it has begun', async () => {
  const party = await Party.lobby(['Admin', 'B', 'C']);
  const [admin, b, c] = party.browsers;
  await admin.act({ kind: 'moveUp', seat: 2, name: 'C' });
  await admin.act({ kind: 'remove', seat: 0, name: 'Admin' });
  await party.launch();
  expect([admin.status.seat, admin.pictures, c.view.seat, b.view.seat]).toEqual([null, [], 0, 1]);
  await party.commitAll([b, c]);
  admin.die();
  await party.commitAll([b, c]);
  await party.until(() => b.view.turn === 3);
});

test('a launch that cannot be saved changes nothing', async () => {
  const party = await Party.lobby(['Host', 'Guest']);
  const [host, guest] = party.browsers;
  host.store.refuses = (key) => key === 'genesis';
  await party.launch();
  await party.wait(3000);
  expect(guest.status).toMatchObject({ progress: null, seats: [{ ready: true }, { ready: true }] });
  host.store.refuses = () => false;
  await host.act(LAUNCH);
  expect(guest.view.turn).toBe(1);
});

test('only the admin can change the code', async () => {
  const [host, guest] = (await Party.lobby(['Host', 'Guest'])).browsers;
  const { code } = guest.status.lobby;
  await guest.act({ kind: 'newCode' });
  expect(guest.status.lobby.code).toBe(code);
  await host.act({ kind: 'newCode' });
  expect(guest.status.lobby.code).not.toBe(code);
});

test('someone with the wrong secret never finds the host', async () => {
  const party = await Party.lobby(['Host']);
  const stranger = await party.join('Stranger', {
    ...party.invite,
    roomSecret: new Uint8Array(16),
  });
  await party.wait(3000);
  expect(stranger.status.connection).toBe('seekingHost');
  expect(names(party.browsers[0])).toEqual(['Host']);
});

test('a player whose seat was taken away gets it back neither by reloading nor by asking, until the admin relents', async () => {
  const party = await Party.lobby(['Host', 'Guest']);
  const [host, guest] = party.browsers;
  await host.act({ kind: 'remove', seat: 1, name: 'Guest' });
  await guest.reload();
  await guest.act({ kind: 'sit', name: 'Guest' });
  expect(names(host)).toEqual(['Host']);
  await host.act({ kind: 'liftBans' });
  await guest.act({ kind: 'sit', name: 'Guest' });
  expect(names(host)).toEqual(['Host', 'Guest']);
});

test('"together against the bots" teams up whoever has joined by the launch', async () => {
  const party = await Party.lobby(['Host']);
  const [host] = party.browsers;
  await host.act(configure({ together: true, style: 'islands', tier: 'condition' }));
  const guest = await party.join('Guest');
  expect(host.status.lobby.obstacle).toBe('oneSide');
  for (const level of ['easy', 'hard']) await host.act({ kind: 'addBot', level });
  await host.act({ kind: 'assign', seat: 1, name: 'Guest', team: null, handicap: 2 });
  await guest.act(READY);
  await host.act(LAUNCH);
  expect(guest.view.roles.map(({ side }) => side)).toEqual([0, 0, 2, 2]);
  expect(guest.view.rules.initiativeTier).toBe('condition');
  expect([host, guest].map(({ view }) => view.forces.units.length)).toEqual([3, 5]);
});
