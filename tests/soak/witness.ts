import { hexDigest } from '#p2p/codec.ts';
import { ownOrders, rollbackIn } from '#p2p/log/record.ts';

/** An undo that keeps more orders than there are does nothing, and so can carry a serial number. */
const FIRST_SERIAL = 10_000;

const essenceOf = ({ prior, journals = [], tickets, standIns, turnHash, petition }) =>
  hexDigest(
    'turn',
    prior,
    journals.map(({ orders }) => orders),
    tickets.map(({ key }) => key),
    standIns ?? null,
    turnHash ?? petition.decree,
  );

const serialsIn = (records) =>
  records
    .flatMap((record) => (record?.kind === 'turn' ? record.journals.flatMap(ownOrders) : []))
    .flatMap(({ keep }) => (keep >= FIRST_SERIAL ? [keep] : []));

const openingOf = (records, round) =>
  1 +
  (records.findLast((one) => one.round < round && (one.kind === 'turn' || rollbackIn(one)))
    ?.round ?? 0);

/** Watches every disk and screen of a run, and holds them to the invariants. */
export class Witness {
  broken = [];
  hasTapped = false;
  hasForked = false;
  hasDetectedFork = false;
  closed = new Map();
  /** By serial: who was shown each order as given, and in which turn. */
  given = new Map();
  serials = FIRST_SERIAL;

  newOrder() {
    return { kind: 'undo', keep: this.serials++ };
  }

  insist(isSo, complaint) {
    if (!isSo) this.broken.push(complaint);
  }

  stored({ name, store }, key, record) {
    if (!key.startsWith('round/') || !record) return;
    const [essence, earlier] = [essenceOf(record), store.data.get(key)];
    this.insist(!earlier || essenceOf(earlier) === essence, `${name} replaced its own ${key}`);
    if (!this.closed.has(key)) this.closed.set(key, essence);
    if (this.closed.get(key) === essence) return;
    this.hasForked = true;
    this.insist(
      this.hasTapped,
      `${name} closed a different ${key}, and nobody had chosen to play on`,
    );
  }

  areOneHistory({ store: { data: one } }, { store: { data: other } }) {
    return [...one.keys()]
      .filter((key) => key.startsWith('round/') && one.get(key) && other.get(key))
      .every((key) => essenceOf(one.get(key)) === essenceOf(other.get(key)));
  }

  shown(browser, { status: { seat, orders, progress, trouble, dissenters } }) {
    for (const { keep } of orders) {
      if (keep >= FIRST_SERIAL && !this.given.has(keep))
        this.given.set(keep, {
          browser,
          turn: progress.turn,
          opened: browser.store.data.get(`outbox/${seat}`).opened,
        });
    }
    this.hasDetectedFork ||= trouble?.kind === 'otherHistory' || dissenters.length > 0;
    this.insist(
      dissenters.length === 0 || this.hasForked,
      `${browser.name} was told of a split, and there is none`,
    );
    const isExpected =
      !trouble ||
      trouble.kind === 'notSaved' ||
      (trouble.kind === 'otherHistory' && this.hasForked);
    this.insist(isExpected, `${browser.name} was shown ${JSON.stringify(trouble)}`);
  }

  /** Given the browsers that are still at the table, once the game has ended. */
  async judge(browsers) {
    const ledgers = browsers.map(({ session }) => session.replica.ledger);
    this.insist(
      new Set(ledgers.map(({ mark }) => mark)).size === 1,
      'they ended on different histories',
    );
    const chats = browsers.map(({ session: { replica } }) =>
      JSON.stringify(replica.transcript.readBy(replica, 0)),
    );
    this.insist(new Set(chats).size === 1, 'they ended with different chat');
    const records = await ledgers[0].records();
    const logged = serialsIn(records);
    // Everyone agreed to a rollback, and so to losing the orders of the turn that was open.
    const undone = records.filter(rollbackIn).map(({ round }) => openingOf(records, round));
    this.insist(new Set(logged).size === logged.length, 'an order was applied twice');
    for (const [serial, { browser, turn, opened }] of this.given) {
      const wasTold = browser.notices.some(
        (notice) => notice.kind === 'ordersMissed' && notice.turn === turn,
      );
      // A device that had no seat left to play on with may still hold the history that was given up.
      const isOnOtherSide = !this.areOneHistory(browser, browsers[0]);
      const isExcused =
        browser.isLost || browser.hasAbandoned || isOnOtherSide || undone.includes(opened);
      this.insist(
        logged.includes(serial) || wasTold || isExcused,
        `${browser.name} lost order ${serial} of turn ${turn} in silence`,
      );
    }
  }
}
