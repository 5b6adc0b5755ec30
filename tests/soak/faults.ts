import { StoreError } from '#p2p/store.ts';

/** Goes wrong in as many ways as its seed says, until it is told to stop. Rates are for each tenth of a second. */
export class Faults {
  isOn = true;
  /** What undoes each fault that is in force, and when. */
  repairs = [];

  constructor(party, luck) {
    Object.assign(this, { party, luck });
    const [lost, repeated, slowest] = [
      luck.rate(0.02),
      luck.rate(0.02),
      luck.pick([0, 0, 1, 2, 4]),
    ];
    party.copies = () => (!this.isOn ? 1 : luck.chance(lost) ? 0 : luck.chance(repeated) ? 2 : 1);
    party.delayMs = () => 100 * luck.between(0, this.isOn ? slowest : 0);
    this.disk = { fails: luck.rate(0.05), slow: luck.rate(0.2), crashes: luck.rate(0.03) };
    this.rates = Object.entries({
      crash: 0.02,
      freeze: 0.015,
      partition: 0.015,
      outage: 0.003,
      fullDisk: 0.004,
    }).map(([kind, most]) => [kind, luck.rate(most)]);
    this.ambushes = luck.rate(0.6);
  }

  /** Makes a browser's disk as unreliable as the seed says. */
  afflict(browser, onStored) {
    const { luck, disk, party } = this;
    const { store } = browser;
    const write = store.write.bind(store);
    store.write = async (...changes) => {
      const { page } = browser;
      if (this.isOn && luck.chance(disk.slow)) await party.sleep(browser, 100 * luck.between(1, 5));
      if (browser.page !== page) return;
      if (browser.isFull || (this.isOn && luck.chance(disk.fails)))
        throw new StoreError('The disk is full.');
      for (const [key, value] of changes) onStored(key, value);
      await write(...changes);
      // The worst moment to lose a host is just as it closes a turn.
      const isClosing =
        browser.status?.hosting && changes.some(([key]) => key.startsWith('round/'));
      if (this.isOn && browser.session && luck.chance(isClosing ? this.ambushes : disk.crashes))
        this.crash(browser);
    };
  }

  step() {
    const { party, luck } = this;
    for (const [kind, rate] of this.isOn ? this.rates : []) {
      const running = party.browsers.filter(({ session, frozen }) => session && !frozen);
      const victims = luck.chance(0.5) && party.hosts.length > 0 ? party.hosts : running;
      if (victims.length > 0 && luck.chance(rate)) this[kind](luck.pick(victims));
    }
    const due = this.repairs.filter(({ atMs }) => !this.isOn || atMs <= party.nowMs);
    this.repairs = this.repairs.filter((repair) => !due.includes(repair));
    for (const { undo } of due) undo();
  }

  later(undo) {
    this.repairs.push({ undo, atMs: this.party.nowMs + this.luck.pick([300, 2000, 6000, 15_000]) });
  }

  reopenLater(browser) {
    this.later(() => browser.page || browser.isLost || void browser.open());
  }

  crash(browser) {
    if (this.luck.chance(0.5)) browser.die();
    else void browser.close();
    this.reopenLater(browser);
  }

  freeze(browser) {
    browser.frozen = true;
    this.later(() => (browser.frozen = false));
  }

  /** One side may hear the other without being heard, and some may be on both sides. */
  partition() {
    const { party, luck } = this;
    const sides = new Map(
      party.browsers.map((browser) => [
        browser,
        luck.pick(['left', 'left', 'right', 'right', 'both']),
      ]),
    );
    const isOneWay = luck.chance(0.3);
    const reaches = (from, to) => {
      const crossing = `${sides.get(from)} ${sides.get(to)}`;
      return crossing !== 'left right' && (isOneWay || crossing !== 'right left');
    };
    party.reaches = reaches;
    this.later(() => party.reaches === reaches && party.heal());
  }

  outage() {
    if (!this.party.isServerUp) return;
    this.party.setServer(false);
    this.later(() => this.party.setServer(true));
  }

  fullDisk(browser) {
    browser.isFull = true;
    this.later(() => (browser.isFull = false));
  }
}
