import { randomBytes } from '@noble/hashes/utils.js';
import { range } from '#core/pick.ts';
import { encode } from '#p2p/codec.ts';
import { acceptInvite, foundGame, newInvite } from '#p2p/founding.ts';
import { roomName } from '#p2p/invite.ts';
import { TICK_MS } from '#p2p/limits.ts';
import { DEFAULT_SETTINGS } from '#p2p/lobby/settings.ts';
import { Session } from '#p2p/session.ts';
import { MemoryStore } from '../../simulation/device.ts';
import { enter, until } from './wiring.ts';

const LOG_BYTES = 5_000_000;

/** A real session in a real room. `onFrame` may swallow a frame by returning true. */
async function open(store, invite, kind, onFrame) {
  const device = {};
  const session = (device.session = await Session.open({
    store,
    randomBytes,
    dateMs: Date.now,
    nowMs: () => performance.now(),
    network: (command) => device.place?.network(command),
    onUpdate: ({ status }) => (device.status = status),
  }));
  device.place = await enter(
    roomName(invite),
    kind,
    (event) => (event.kind === 'frame' && onFrame?.(event, device)) || session.handle(event),
  );
  const ticker = setInterval(() => session.tick(), TICK_MS);
  device.close = async (isLeaving) => {
    clearInterval(ticker);
    await session.close(isLeaving);
    device.place.close();
  };
  return device;
}

/** One player leaves, and three on the host's device make a huge log. The link is cut as it is fetched. */
export async function catchUp(kind) {
  // A host's own player shares its log, and has nothing to catch up on.
  if (kind === 'memory') return undefined;
  const [invite, hostStore, guestStore] = [
    newInvite(Date.now(), randomBytes),
    new MemoryStore(),
    new MemoryStore(),
  ];
  const settings = { ...DEFAULT_SETTINGS, pace: 'none', style: 'islands', size: 'large' };
  await foundGame(hostStore, randomBytes, invite, {
    name: 'A',
    mode: 'lobby',
    handicap: 0,
    companions: ['B', 'C'],
    bots: [],
    settings,
  });
  await acceptInvite(guestStore, randomBytes, invite, 'D');
  const [host, leaver] = [
    await open(hostStore, invite, kind),
    await open(guestStore, invite, kind),
  ];
  await until(() => leaver.status.seat !== null);
  await leaver.session.intents.act({ kind: 'ready', ready: true });
  await until(() => host.status.lobby.obstacle === null);
  await host.session.intents.act({ kind: 'launch' });
  await until(() => leaver.status.progress && leaver.status.host);
  await leaver.close(true);

  const { ledger } = host.session.replica;
  const fat = () => ({
    kind: 'stance',
    stance: 'defensive',
    units: Array.from(randomBytes(2000), (byte) => 1 + (byte % 3)),
  });
  for (let bytes = 0; bytes < LOG_BYTES; bytes += encode(ledger.last.record).length) {
    const { turn } = ledger;
    for (const seat of [0, 1, 2]) {
      await host.session.intents.takeChair(seat, '');
      await host.session.intents.order(seat, turn, [...range(120).map(fat), { kind: 'commit' }]);
    }
    await until(
      () =>
        !host.status.seats[3].connected &&
        host.session.intents.move({ kind: 'excuse', seat: 3, toBot: true }) &&
        ledger.turn > turn,
    );
  }

  let frames = 0;
  const guest = await open(guestStore, invite, kind, ({ pipe }, { place }) => {
    if (++frames === 30) place.network({ kind: 'hangUp', pipe });
    return frames === 30;
  });
  await until(() => guest.status.progress.turn === ledger.turn);
  const found = [frames > 30, guest.session.replica.ledger.mark, guest.status.trouble];
  await Promise.all([host.close(), guest.close()]);
  return [found, [true, ledger.mark, null]];
}
