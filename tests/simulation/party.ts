import { setImmediate as everythingInHandIsDone } from 'node:timers/promises';
import { acceptInvite, foundGame, newInvite } from '#p2p/founding.ts';
import { ticksIn } from '#p2p/limits.ts';
import { DEFAULT_SETTINGS } from '#p2p/lobby/settings.ts';
import { Session } from '#p2p/session.ts';
import { COMMIT } from '../orders.ts';
import { MemoryStore, seededBytes } from './device.ts';

/** A browser: a disk that lasts, and a session that is lost on every reload. */
class Browser {
  store = new MemoryStore();
  notices = [];
  pictures = [];
  chat = [];
  /** Every frame that has reached it. */
  frames = [];
  /** While this holds, what is sent to it vanishes, with no sign of a closed link. */
  deaf = false;

  constructor(party, name) {
    Object.assign(this, { party, name, randomBytes: seededBytes(`${party.seed}/${name}`) });
  }

  get view() {
    return this.pictures.at(-1)?.view;
  }

  async open() {
    this.address = Buffer.from(this.randomBytes(16)).toString('hex');
    this.session = await Session.open({
      store: this.store,
      randomBytes: this.randomBytes,
      network: (command) => this.party.carry(this, command),
      onUpdate: ({ status, picture, chat, notices }) => {
        if (chat) this.chat = chat;
        this.status = structuredClone(status);
        this.notices.push(...notices);
        if (picture !== undefined) this.pictures.push(structuredClone(picture));
      },
    });
    if (this.status.room) this.session.handle({ kind: 'address', address: this.address });
    await this.party.settle();
  }

  async close() {
    await this.session.close();
    this.session = undefined;
    for (const pipe of this.party.pipes.keys()) this.party.carry(this, { kind: 'hangUp', pipe });
    await this.party.settle();
  }

  async reload() {
    await this.close();
    await this.open();
  }

  async order(...orders) {
    await this.session.order(this.view.seat, this.view.turn, orders);
    await this.party.settle();
  }

  async say(text) {
    await this.session.say(this.view.seat, text);
    await this.party.settle();
  }

  async takeChair(pin = '') {
    await this.session.takeChair(this.status.handOff.seat, pin);
  }

  async act(action) {
    await this.session.act(action);
    await this.party.settle();
  }
}

/** Browsers running the production sessions, over a pretend network whose time the test controls. */
export class Party {
  browsers = [];
  pipes = new Map();
  inFlight = [];
  pipesMade = 0;

  constructor(seed) {
    this.seed = seed;
    this.invite = newInvite(0, seededBytes(seed));
  }

  /** A lobby in which the first name hosts and the rest have sat down. */
  static async lobby(names, { bots = [], companions = [], seed = 'party', online = true } = {}) {
    const party = new Party(seed);
    const host = new Browser(party, names[0]);
    party.browsers.push(host);
    await foundGame(host.store, host.randomBytes, party.invite, {
      name: host.name,
      online,
      handicap: 0,
      companions,
      bots,
      settings: DEFAULT_SETTINGS,
    });
    await host.open();
    for (const name of names.slice(1)) await party.join(name);
    return party;
  }

  static async game(names, options) {
    const party = await Party.lobby(names, options);
    const [host, ...guests] = party.browsers;
    for (const guest of guests) await guest.act({ kind: 'ready', ready: true });
    await host.act({ kind: 'launch' });
    return party;
  }

  async join(name, invite = this.invite) {
    const browser = new Browser(this, name);
    this.browsers.push(browser);
    await acceptInvite(browser.store, browser.randomBytes, invite, name);
    await browser.open();
    return browser;
  }

  async commitAll() {
    const { turn } = this.browsers[0].view;
    for (const browser of this.browsers) {
      const { view } = browser;
      const waited = view.turn === turn && view.standings[view.seat].outOnTurn === null;
      if (waited) await browser.order(COMMIT);
    }
  }

  async wait(ms) {
    for (let tick = 0; tick < ticksIn(ms); tick++) {
      for (const browser of this.browsers) browser.session?.tick();
      await this.settle();
    }
  }

  async settle() {
    await everythingInHandIsDone();
    while (this.inFlight.length > 0) {
      for (const [to, event] of this.inFlight.splice(0)) {
        if (to.deaf) continue;
        if (event.kind === 'frame') to.frames.push(event.frame);
        to.session?.handle(event);
      }
      await everythingInHandIsDone();
    }
  }

  carry(from, command) {
    const others = this.browsers.filter((browser) => browser !== from && browser.session);
    if (command.kind === 'announce') {
      for (const to of others) this.inFlight.push([to, { kind: 'announced', data: command.data }]);
    } else if (command.kind === 'dial') {
      const to = others.find(({ address }) => address === command.address);
      if (!to) return;
      const pipe = ++this.pipesMade;
      this.pipes.set(pipe, [from, to]);
      this.inFlight.push([to, { kind: 'opened', pipe, dialled: false }]);
      this.inFlight.push([from, { kind: 'opened', pipe, dialled: true }]);
    } else if (this.pipes.get(command.pipe)?.includes(from)) {
      const { pipe, frame } = command;
      const to = this.pipes.get(pipe).find((end) => end !== from);
      if (command.kind === 'hangUp') this.pipes.delete(pipe);
      this.inFlight.push([to, frame ? { kind: 'frame', pipe, frame } : { kind: 'closed', pipe }]);
    }
  }
}
