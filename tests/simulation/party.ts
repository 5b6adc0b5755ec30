import { acceptInvite, foundGame, newInvite } from '#p2p/founding.ts';
import { DEFAULT_SETTINGS } from '#p2p/lobby/settings.ts';
import { COMMIT } from '../orders.ts';
import { Browser } from './browser.ts';
import { seededBytes } from './device.ts';
import { Network } from './network.ts';

export const LOCAL = { kind: 'local' };

/** Browsers running the production sessions, over a pretend network whose time the test controls. */
export class Party extends Network {
  constructor(seed) {
    super();
    this.seed = seed;
    this.invite = newInvite(0, seededBytes(seed));
  }

  /** A lobby in which the first name hosts and the rest have sat down. */
  static async lobby(
    names,
    {
      bots = [],
      companions = [],
      seed = 'party',
      mode = 'lobby',
      pace = 'none',
      size = null,
      rules = 'standard',
    } = {},
  ) {
    const party = new this(seed);
    const host = party.newBrowser(names[0]);
    const settings = { ...DEFAULT_SETTINGS, pace, size, rules };
    const game = { name: host.name, mode, handicap: 0, companions, bots, settings };
    await foundGame(host.store, host.randomBytes, party.invite, game);
    await host.open();
    for (const name of names.slice(1)) await party.join(name);
    return party;
  }

  static async game(names, options) {
    const party = await this.lobby(names, options);
    await party.launch();
    return party;
  }

  /** Of the browsers that are running. */
  get hosts() {
    return this.browsers.filter(
      ({ session, frozen, status }) => session && !frozen && status.hosting,
    );
  }

  async launch() {
    const [host, ...guests] = this.browsers;
    for (const guest of guests) await guest.act({ kind: 'ready', ready: true });
    await host.act({ kind: 'launch' });
  }

  newBrowser(name) {
    this.browsers.push(new Browser(this, name));
    return this.browsers.at(-1);
  }

  async join(name, invite = this.invite) {
    const browser = this.newBrowser(name);
    await acceptInvite(browser.store, browser.randomBytes, invite, name);
    await browser.open();
    return browser;
  }

  async commitAll(browsers = this.browsers) {
    const { turn } = browsers[0].view;
    for (const browser of browsers) {
      const { view } = browser;
      const waited = view.turn === turn && view.standings[view.seat].outOnTurn === null;
      if (waited) await browser.order(COMMIT);
    }
  }

  /** Nothing passes between these and the rest, until `heal`. */
  split(...side) {
    this.reaches = (from, to) => side.includes(from) === side.includes(to);
  }

  heal() {
    this.reaches = () => true;
  }
}
