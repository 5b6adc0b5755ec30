import { importParcel } from '#p2p/files/import.ts';
import { readParcel } from '#p2p/files/parcel.ts';
import { Session } from '#p2p/session.ts';
import { MemoryStore, seededBytes } from './device.ts';

/** A browser: a disk that lasts, and a session that is lost on every reload. */
export class Browser {
  store = new MemoryStore();
  notices = [];
  pictures = [];
  chat = [];
  /** Every frame that has reached it. */
  frames = [];
  /** While this holds, what is sent to it vanishes, with no sign of a closed link. */
  deaf = false;
  /** While this holds, nothing runs, and what is sent to it waits. */
  frozen = false;
  lacksWebRtc = false;
  annexes = new Map();

  constructor(party, name) {
    Object.assign(this, { party, name, randomBytes: seededBytes(`${party.seed}/${name}`) });
  }

  get view() {
    return this.pictures.at(-1)?.view;
  }

  async open() {
    const { party, randomBytes } = this;
    const [relay, direct] = [0, 1].map(() => Buffer.from(randomBytes(16)).toString('hex'));
    const page = (this.page = {});
    // Once a page has gone, whatever it was in the middle of comes to nothing.
    const whileOpen =
      (action) =>
      (...args) =>
        this.page === page ? action(...args) : new Promise(() => {});
    Object.assign(this, {
      address: { relay, direct },
      openedAtMs: party.nowMs,
      chat: [],
      annexes: new Map(),
    });
    const session = await Session.open({
      randomBytes,
      nowMs: () => party.nowMs,
      dateMs: () => party.nowMs,
      galleryNetwork: (room) => whileOpen((command) => party.carry(this.annexe(room), command)),
      store: {
        read: whileOpen((key) => this.store.read(key)),
        write: whileOpen((...changes) => this.store.write(...changes).then(whileOpen(() => {}))),
      },
      network: whileOpen((command) => party.carry(this, command)),
      onUpdate: whileOpen((update) => {
        const [wasOnline, { room, gallery }] = [this.status?.room, update.status];
        this.show(update);
        if (room && !wasOnline) this.register();
        if (gallery && this.session) this.annexe(gallery.room);
      }),
    });
    if (this.page === page) this.session = session;
    this.register();
    if (session && this.status.gallery) this.annexe(this.status.gallery.room);
    if (!this.isUnattended) await party.settle();
  }

  show({ status, picture, chat, notices }) {
    this.status = structuredClone(status);

    this.notices.push(...notices);
    if (chat) this.chat = chat;
    if (picture !== undefined) this.pictures.push(structuredClone(picture));
  }

  /** The browser as a watch link's room knows it: another place on the network. */
  annexe(room) {
    const { party, session, annexes } = this;
    if (!annexes.has(room)) {
      const handle = (event) => this.session === session && session.handleGallery(room, event);
      annexes.set(room, party.newPlace({ handle, tick: () => {} }));
    }
    return annexes.get(room);
  }

  register() {
    if (this.status?.room)
      this.session?.handle({
        kind: 'address',
        address: this.party.isServerUp ? this.address : null,
      });
  }

  receive(event) {
    if (this.deaf) return;
    if (event.kind === 'frame') this.frames?.push(event.frame);
    this.session?.handle(event);
  }

  /** With no word to anyone, as when the power goes. */
  die() {
    Object.assign(this, { session: undefined, page: undefined, frozen: false });
  }

  /** The tab is shut: its links close, but it has no time to say goodbye. */
  async close() {
    this.die();
    this.party.hangUpAll(this);
    if (!this.isUnattended) await this.party.settle();
  }

  /** By the game's menu: to the home screen, or for good. */
  async exit(isLeaving = false) {
    await this.session.close(isLeaving);
    await this.close();
  }

  async reload() {
    await this.close();
    await this.open();
  }

  /** As the app does it: with the game closed, which is then opened whatever came of it. */
  async import(bytes, answers) {
    const { store, randomBytes, name } = this;
    if (this.session) await this.exit();
    try {
      return await importParcel(store, randomBytes, readParcel(bytes), { name, ...answers });
    } finally {
      await this.open();
    }
  }

  /** Runs one of the errands that the screen shows, and returns the file. */
  async send(what) {
    await this.do('markSent', this.status.errands.find((errand) => errand.what === what).name);
    return this.session.intents.parcel(what);
  }

  /** Calls the session, and lets all that follows from it happen. */
  async do(method, ...args) {
    const result = await this.session.intents[method](...args);
    await this.party.settle();
    return result;
  }

  order(...orders) {
    return this.do('order', this.view.seat, this.view.turn, orders);
  }

  say(text, to = null) {
    return this.do('say', this.view.seat, to, text);
  }

  takeChair(pin = '') {
    return this.do('takeChair', this.status.handOff.seat, pin);
  }

  act(action) {
    return this.do('act', action);
  }

  move(kind, details) {
    return this.do('move', { kind, ...details });
  }
}
