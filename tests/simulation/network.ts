import { setImmediate as everythingInHandIsDone } from 'node:timers/promises';
import { TICK_MS } from '#p2p/limits.ts';

/** Time moves in steps of this. */
const STEP_MS = 100;

/** A pretend network and clock, which browsers plug into. With no faults set, it is instant and perfect. */
export class Network {
  browsers = [];
  places = [];
  nowMs = 0;
  isServerUp = true;
  /** Whether what one browser sends gets to another at all. */
  reaches = () => true;
  delayMs = () => 0;
  /** How many times something is delivered: none if it is lost. */
  copies = () => 1;
  pipes = new Map();
  pipesMade = 0;
  inFlight = [];

  /** Plugs in something other than a game, with `handle` and `tick`. */
  newPlace(session) {
    const [relay, direct] = ['a', 'b'].map((route) =>
      `${route}${this.places.length}`.padEnd(32, 'f'),
    );
    const receive = (event) => session.handle(event);
    const place = { session, address: { relay, direct }, openedAtMs: this.nowMs, receive };
    this.places.push(place);
    queueMicrotask(() => receive({ kind: 'address', address: place.address }));
    return place;
  }

  async wait(ms) {
    for (const endMs = this.nowMs + ms; this.nowMs < endMs;) {
      this.nowMs += STEP_MS;
      for (const browser of [...this.browsers, ...this.places]) {
        const { session, frozen, timerMs = TICK_MS, openedAtMs } = browser;
        if (!frozen && (this.nowMs - openedAtMs) % timerMs === 0) session?.tick();
      }
      await this.settle();
    }
  }

  /** Returns how long it took. */
  async until(isSo, limitMs = 60_000) {
    const startMs = this.nowMs;
    while (!isSo()) {
      if (this.nowMs - startMs >= limitMs)
        throw new Error(`Still not so after ${limitMs} ms: ${isSo}`);
      await this.wait(STEP_MS);
    }
    return this.nowMs - startMs;
  }

  /** Delivers all that is due, and all that that causes. */
  async settle() {
    for (let rounds = 0; rounds < 100_000; rounds++) {
      await everythingInHandIsDone();
      const isDue = ({ dueMs, to }) => dueMs <= this.nowMs && !to.frozen;
      const due = this.inFlight.filter(isDue);
      if (due.length === 0) return;
      this.inFlight = this.inFlight.filter((item) => !isDue(item));
      for (const { deliver } of due) deliver();
    }
    throw new Error('The browsers never stop talking.');
  }

  /** Resolves after so long, unless the browser is frozen then. */
  sleep(browser, ms) {
    return new Promise((deliver) =>
      this.inFlight.push({ to: browser, dueMs: this.nowMs + ms, deliver }),
    );
  }

  setServer(isUp) {
    this.isServerUp = isUp;
    for (const [pipe, { route, ends }] of this.pipes) {
      if (route !== 'relay') continue;
      for (const { browser } of ends) browser.receive({ kind: 'closed', pipe });
      this.pipes.delete(pipe);
    }
    for (const browser of this.browsers) browser.register();
  }

  carry(from, command) {
    const room = this.places.includes(from) ? this.places : this.browsers;
    const others = room.filter((browser) => browser !== from && browser.session);
    if (command.kind === 'announce') {
      const event = { kind: 'announced', data: command.data };
      for (const to of this.isServerUp ? others : [])
        this.post(from, { browser: to, session: to.session }, event);
    } else if (command.kind === 'dial') {
      const to = others.find(({ address }) => address[command.route] === command.to);
      if (to && this.isServerUp) this.dial(from, to, command);
    } else {
      const { pipe, frame } = command;
      const far = this.pipes.get(pipe)?.ends.find(({ browser }) => browser !== from);
      if (!frame) this.pipes.delete(pipe);
      if (far)
        this.post(from, far, frame ? { kind: 'frame', pipe, frame } : { kind: 'closed', pipe });
    }
  }

  /** What a browser that is closing does, and one that has crashed or lost power may not. */
  hangUpAll(browser) {
    for (const [pipe, { ends }] of this.pipes) {
      if (ends.some((end) => end.browser === browser))
        this.carry(browser, { kind: 'hangUp', pipe });
    }
  }

  dial(from, to, { route, to: dialled }) {
    const isBlocked =
      from.lacksWebRtc || to.lacksWebRtc || !this.reaches(from, to) || !this.reaches(to, from);
    if (route === 'direct' && isBlocked) return;
    const pipe = ++this.pipesMade;
    const ends = [from, to].map((browser) => ({ browser, session: browser.session, dueMs: 0 }));
    this.pipes.set(pipe, { route, ends });
    this.post(from, ends[1], { kind: 'opened', pipe, route, dialled: null });
    this.post(from, ends[0], { kind: 'opened', pipe, route, dialled });
  }

  /** What is for one end of a pipe arrives in order, and only to the page that opened it. */
  post(from, end, event) {
    const { browser: to, session } = end;
    if (from !== to && !this.reaches(from, to)) return;
    end.dueMs = Math.max(end.dueMs ?? 0, this.nowMs + this.delayMs());
    const deliver = () => to.session === session && to.receive(event);
    const copies = event.kind === 'opened' ? 1 : this.copies();
    for (let copy = 0; copy < copies; copy++) this.inFlight.push({ to, dueMs: end.dueMs, deliver });
  }
}
