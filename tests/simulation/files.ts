import { randomBytes } from '@noble/hashes/utils.js';
import { inflate } from '#p2p/deflate.ts';
import { readGameFile, verifyGame, writeGameFile } from '#p2p/files/game-file.ts';
import { readPacket } from '#p2p/files/packet.ts';
import { readParcel, wrap } from '#p2p/files/parcel.ts';
import { VOCABULARY } from '#p2p/files/vocabulary.ts';
import { identityOf } from '#p2p/identity.ts';
import { COMMIT } from '../orders.ts';
import { Party } from './party.ts';

export const BY_FILE = { kind: 'file', closer: 0, rotates: false, hours: 24 };

export const verify = (bytes, lock) => verifyGame(readParcel(bytes), lock);

export const contentOf = (bytes) =>
  Buffer.from(inflate(readParcel(bytes).body, Infinity, VOCABULARY));

/** A file with its content changed, and everything that a stranger could make good made good. */
export function doctored(bytes, change) {
  const parcel = readParcel(bytes);
  const forger = { membership: parcel, identity: identityOf(new Uint8Array(32)), randomBytes };
  const content = parcel.kind === 'game' ? readGameFile(parcel).game : readPacket(parcel);
  change(content);
  return parcel.kind === 'game' ? writeGameFile(forger, content) : wrap(forger, 'packet', content);
}

/** Friends who have only files: the server is down from first to last. */
export class Circle extends Party {
  /** The first has made the game and committed, and the rest have signed in to it. */
  static async signedIn([first, ...names], { mode = BY_FILE, ...options } = {}) {
    const circle = await this.lobby([first], { mode, companions: names, ...options });
    circle.setServer(false);
    const [closer] = circle.browsers;
    await closer.order(COMMIT);
    const file = await closer.send('game');
    for (const [index, name] of names.entries()) {
      const browser = circle.newBrowser(name);
      await browser.import(file);
      await browser.do('askForSeat', index + 1);
    }
    return circle;
  }

  /** The same, at the start of turn 2. */
  static async underWay(names, options) {
    const circle = await this.signedIn(names, options);
    await playByFile(circle.browsers);
    return circle;
  }
}

/** Sends every file that anyone's screen asks for to those it names, until none does. Returns how many. */
export async function runErrands(browsers) {
  for (let sends = 0; ; sends++) {
    const from = browsers.find(({ status }) => status.errands.some(({ isSent }) => !isSent));
    if (!from) return sends;
    const { what, to } = from.status.errands.find(({ isSent }) => !isSent);
    const file = await from.send(what);
    const isNamed = ({ status }) => to.some((seat) => status.seats[seat].here);
    for (const browser of browsers.filter((one) => one !== from && isNamed(one)))
      await browser.import(file);
  }
}

/** Plays the latest turn, with everyone doing as their screen says. Returns how many files it took. */
export async function playByFile(browsers, ordersFor = () => []) {
  const latest = () => Math.max(...browsers.map(({ status }) => status.progress.turn));
  const turn = latest();
  let sends = 0;
  while (latest() === turn) {
    sends += await runErrands(browsers);
    const next = browsers.find(
      ({ status: { progress, seat } }) => progress.turn === turn && progress.awaited.includes(seat),
    );
    if (latest() !== turn) break;
    if (!next) throw new Error(`Turn ${turn} is waiting, and nobody has been told what to do.`);
    await next.order(...ordersFor(next.view), COMMIT);
  }
  return sends;
}
