import { isGround } from '#core/terrain.ts';
import { EventEmitter, once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { range } from '#core/pick.ts';
import { startingPosition } from '#p2p/log/position.ts';
import { Figures, rounded } from './figures.ts';
import { CROWDED, tableFor } from './logs.ts';
import { LoopbackDevice } from './loopback.ts';

const [ORDERS_PER_TURN, BURST_PER_SEAT, REJOIN_TURN, BURSTS] = [10, 20, 15, 9];

/** Counts all that crosses some TCP connections, both ways. */
class Meter {
  sockets = [];
  extra = 0;

  watch(socket) {
    this.sockets.push(socket);
  }

  get bytes() {
    return this.sockets.reduce(
      (sum, { bytesRead, bytesWritten }) => sum + bytesRead + bytesWritten,
      this.extra,
    );
  }

  /** Waits until nothing more is on its way. */
  async whenQuiet() {
    for (let seen; seen !== this.bytes; await new Promise((done) => setTimeout(done, 40)))
      seen = this.bytes;
    return this.bytes;
  }
}

/** Our host, who has the first seat, and five guests. */
async function ourTable({ devices, genesis }, meter, onChange) {
  const room = [];
  const seats = [];
  for (const [seat, { membership }] of devices.entries()) {
    const device = new LoopbackDevice(room, meter, onChange);
    await device.store.write(
      ['membership', membership],
      ['founder', genesis.founder],
      ['genesis', genesis],
    );
    await device.open();
    const give = (order) => void device.session.intents.order(seat, device.view.turn, [order]);
    seats.push({
      open: () => device.open(),
      close: () => device.close(),
      turn: () => (device.status?.quorate && device.status.host ? device.view?.turn : undefined),
      // Ashore, since a land unit cannot be sent to a convoy's hex.
      units: () =>
        device.view.forces.units.filter(({ hex }) => isGround(device.view.knowledge.terrain[hex])),
      order: (id, hex) => give({ kind: 'task', units: [id], task: { kind: 'move', hex } }),
      commit: () => give({ kind: 'commit' }),
      acknowledged: () => device.status.orders.length - device.status.unacknowledged,
    });
  }
  return { seats, close: () => room.forEach((device) => device.close()) };
}

/** The same evening at either table: turns of single orders, a player who misses a turn, and then bursts. */
async function play(figures, newTable) {
  const [meter, changes] = [new Meter(), new EventEmitter().setMaxListeners(0)];
  const until = async (isSo) => {
    while (!isSo()) await once(changes, 'change', { signal: AbortSignal.timeout(30_000) });
  };
  const { seats, close } = await newTable(meter, () => changes.emit('change'));
  const reach = (turn, players = seats) =>
    until(() => players.every((seat) => seat.turn() === turn));
  const send = (seat, turn, index) => {
    const units = seat.units();
    const pick = (offset) => units[(37 * turn + 7 * index + offset) % units.length];
    // A comrade's hex is one that a unit can be sent to.
    seat.order(pick(0).id, pick(11).hex);
  };

  await reach(1);
  const absentee = seats.at(-1);
  for (let turn = 1; turn < REJOIN_TURN; turn++) {
    const bytes = await meter.whenQuiet();
    for (const index of range(ORDERS_PER_TURN)) {
      for (const seat of seats) {
        const startMs = performance.now();
        send(seat, turn, index);
        await until(() => seat.acknowledged() > index);
        // Our host's own orders cross no socket.
        if (seat !== seats[0]) figures.add('ackMs', performance.now() - startMs);
      }
    }
    const leaves = turn === REJOIN_TURN - 1;
    for (const seat of seats.toReversed()) {
      seat.commit();
      await meter.whenQuiet();
      if (leaves && seat === absentee) seat.close();
    }
    await reach(turn + 1, leaves ? seats.slice(0, -1) : seats);
    if (!leaves) figures.add('turnBytes', (await meter.whenQuiet()) - bytes);
  }
  const bytes = await meter.whenQuiet();
  await absentee.open();
  await reach(REJOIN_TURN);
  figures.add('rejoinBytes', (await meter.whenQuiet()) - bytes);

  for (let turn = REJOIN_TURN; turn < REJOIN_TURN + BURSTS; turn++) {
    await meter.whenQuiet();
    const startMs = performance.now();
    for (const index of range(BURST_PER_SEAT)) for (const seat of seats) send(seat, turn, index);
    await until(() => seats.every((seat) => seat.acknowledged() === BURST_PER_SEAT));
    figures.add(
      'burstOrdersPerSecond',
      (1000 * BURST_PER_SEAT * seats.length) / (performance.now() - startMs),
    );
    for (const seat of seats) seat.commit();
    await reach(turn + 1);
  }
  close();
}

/** Our opening position, for the peer's game. */
function worldOf(genesis) {
  const { map, seats } = startingPosition(genesis).state;
  return {
    terrain: range(map.height).map((row) =>
      map.terrain.subarray(row * map.width, (row + 1) * map.width).join(''),
    ),
    units: seats.map(({ forces }) =>
      forces.units.map(({ id, type, hex, hitPoints }) => ({ id, type, hex, hitPoints })),
    ),
  };
}

/** Against boardgame.io, which is given whichever of its settings is better for each figure. */
export async function benchRace([seed]) {
  const { peerTable } = await import(pathToFileURL('tests/bench/peer/table.js').href);
  const table = tableFor(seed, CROWDED);
  const world = worldOf(table.genesis);
  const [ours, plain, compressed] = range(3).map(() => new Figures());
  await play(ours, (...rest) => ourTable(table, ...rest));
  await play(plain, (...rest) => peerTable(world, false, ...rest));
  await play(compressed, (...rest) => peerTable(world, true, ...rest));

  const best = (pick, name) => pick(plain.medians[name], compressed.medians[name]);
  const peer = {
    turnBytes: best(Math.min, 'turnBytes'),
    rejoinBytes: best(Math.min, 'rejoinBytes'),
    burstOrdersPerSecond: best(Math.max, 'burstOrdersPerSecond'),
    ackMs: best(Math.min, 'ackMs'),
  };
  const { medians } = ours;
  const ratios = {
    turnBytes: rounded(peer.turnBytes / medians.turnBytes),
    rejoinBytes: rounded(peer.rejoinBytes / medians.rejoinBytes),
    burstOrders: rounded(medians.burstOrdersPerSecond / peer.burstOrdersPerSecond),
    ackTime: rounded(peer.ackMs / medians.ackMs),
  };
  return { raceUnits: world.units.flat().length, ours: medians, peer, ratios };
}
