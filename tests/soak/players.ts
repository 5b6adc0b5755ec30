import { acceptInvite } from '#p2p/founding.ts';
import { abandonHistory } from '#p2p/log/abandon.ts';
import { isCommitted } from '#core/orders/order.ts';
import { COMMIT } from '../orders.ts';

const MOST_DEVICES = 10;

/** The people of a run. They act on what their screens show, and wait for no answer. */
export class Players {
  isSettling = false;

  constructor(party, luck, witness, faults, enrol) {
    Object.assign(this, { party, luck, witness, faults, enrol });
    this.taps = luck.chance(0.2) ? 0.02 : 0;
    this.haste = luck.pick([0.03, 0.1, 0.2]);
    this.rates = Object.entries({
      leave: 0.006,
      goHome: 0.006,
      handOver: 0.006,
      arrive: 0.008,
      excuse: 0.2,
      pause: 0.005,
      rollBack: 0.006,
    }).map(([kind, most]) => [kind, luck.rate(most)]);
  }

  get awake() {
    return this.party.browsers.filter(
      ({ session, frozen, isBusy }) => session && !frozen && !isBusy,
    );
  }

  step() {
    const { luck } = this;
    for (const browser of this.awake) {
      if (luck.chance(this.isSettling ? 0.5 : this.haste)) this.play(browser);
      if (!this.isSettling && !browser.status.quorate && luck.chance(this.taps))
        this.playOn(browser);
    }
    for (const [kind, rate] of this.isSettling ? [] : this.rates) {
      const seated = this.awake.filter(({ status }) => status.seat !== null);
      if (seated.length > 0 && luck.chance(rate)) void this[kind](luck.pick(seated));
    }
  }

  play(browser) {
    const { luck, witness } = this;
    const { session, status } = browser;
    const { seat, progress, doorway, orders, claims, times, petition } = status;
    if (session.otherSide) return this.isSettling && this.agree(browser);
    if (progress?.isDeserted && this.isSettling)
      void session.intents.move({ kind: 'letBotsFinish' });
    if (times && times.pausedBy !== null)
      void session.intents.move({ kind: 'pause', paused: false });
    for (const { key, seat } of claims)
      void session.intents.answerClaim(key, seat, luck.chance(0.9));
    if (petition?.awaited.includes(seat))
      void session.intents.answerPetition(petition.decree, !this.isSettling && luck.chance(0.95));
    if (doorway?.asked === null && browser.wants !== undefined && !this.isSettling)
      void session.intents.askForSeat(browser.wants);
    if (seat === null || progress.over) return;
    if (this.isSettling) this.excuse(browser);
    if (status.seats[seat].standIn) return void session.intents.comeBack();
    if (!this.isSettling && luck.chance(0.05)) void session.intents.say(seat, null, 'Hello');
    const order = (...given) => void session.intents.order(seat, progress.turn, given);
    if (this.isSettling) return isCommitted(orders) || order(COMMIT);
    if (!isCommitted(orders)) order(witness.newOrder(), ...(luck.chance(0.5) ? [COMMIT] : []));
    else if (luck.chance(0.1)) order(luck.chance(0.3) ? { kind: 'revoke' } : witness.newOrder());
  }

  playOn({ session }) {
    this.witness.hasTapped = true;
    void session.intents.move({ kind: 'playOn' });
  }

  /** The players settle on one device's history, and whoever has another gives it up. */
  agree(browser) {
    const { party, witness, luck } = this;
    this.kept ??= luck.pick(this.awake.filter(({ status }) => status.seat !== null)) ?? browser;
    const rival = party.browsers.find(
      ({ session }) => session?.device.identity.key === browser.session.otherSide,
    );
    const [isOurs, isTheirs] = [browser, rival].map(
      (one) => one && witness.areOneHistory(one, this.kept),
    );
    // A device whose log stops short of the split has yet to settle anything.
    if (isOurs && isTheirs) this.kept = browser;
    if (!isOurs && isTheirs) void this.giveWay(browser);
    // One that is to give way waits for the other side to be there, and does not wave it off with a third.
    else if (isOurs || (rival && !this.hasMetKept(browser))) void browser.session.intents.carryOn();
  }

  hasMetKept({ status }) {
    const isKept = (one) => this.witness.areOneHistory(one, this.kept);
    return this.party.browsers.some((one) => status.dissenters.includes(one.name) && isKept(one));
  }

  async giveWay(browser) {
    const { session } = browser;
    const { otherSide } = session;
    Object.assign(browser, { isBusy: true, hasAbandoned: true });
    await session.close();
    await abandonHistory(session.device, session.replica, otherSide);
    await browser.reload();
    browser.isBusy = false;
  }

  async leave(browser, isForGood = true) {
    const { session } = browser;

    await session.close(isForGood);
    if (browser.session !== session) return;
    void browser.close();
    this.faults.reopenLater(browser);
  }

  goHome(browser) {
    return this.leave(browser, false);
  }

  handOver({ status }) {
    return this.awake
      .find((one) => one.status.hosting)
      ?.session.intents.move({
        kind: 'handOver',
        seat: this.luck.between(0, status.seats.length - 1),
      });
  }

  excuse({ session, status }) {
    for (const seat of status.progress.awaited.filter((seat) => !status.seats[seat].connected))
      void session.intents.move({ kind: 'excuse', seat, toBot: this.luck.chance(0.5) });
  }

  pause({ session }) {
    return session.intents.move({ kind: 'pause', paused: true });
  }

  rollBack({ session, status }) {
    const { turn } = status.progress;
    return session.intents.petition({
      kind: 'rollback',
      turn: this.luck.between(Math.max(1, turn - 3), turn),
    });
  }

  /** A new device asks for any seat: a bot's, one that is moving, or one whose device is lost for good. */
  async arrive(neighbour) {
    const { party, luck } = this;
    if (party.browsers.length === MOST_DEVICES) return;
    const browser = party.newBrowser(`Late ${party.browsers.length}`);
    browser.wants = luck.between(0, neighbour.status.seats.length - 1);
    await acceptInvite(browser.store, browser.randomBytes, party.invite, browser.name);
    this.enrol(browser);

    const isFirstLoss = !party.browsers.some(({ isLost }) => isLost);
    if (neighbour.status.seat === browser.wants && isFirstLoss && luck.chance(0.5)) {
      neighbour.isLost = true;
      neighbour.die();
    }
    await browser.open();
  }
}
