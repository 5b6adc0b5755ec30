import { networkInterfaces } from 'node:os';
import { chromium, test as base, expect } from '@playwright/test';
import { findEngine } from '../../scripts/engines.js';
import { serve } from '../command.ts';
import { Player } from './player.ts';
import { startTurn } from './turn-server.ts';

const isOnANetwork = Object.values(networkInterfaces())
  .flat()
  .some(({ internal }) => !internal);

/** Runs in every page: keeps hold of each WebRTC connection that sets out to reach a peer. */
function watchWebRtc() {
  const { prototype } = globalThis.RTCPeerConnection;
  const { setLocalDescription } = prototype;
  globalThis.connections = new Set();
  prototype.setLocalDescription = function (...args) {
    globalThis.connections.add(this);
    void globalThis.reportIceServers(this.getConfiguration().iceServers);
    return setLocalDescription.apply(this, args);
  };
}

export const test = base.extend({
  /** The built server, serving the built app. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await serve();
    await use(server);
    await server.stop();
  },

  /** A real coturn, and the built server handing out credentials for it. */
  // eslint-disable-next-line no-empty-pattern -- as above
  turn: async ({}, use) => {
    base.skip(!findEngine('coturn'), 'coturn is not installed.');
    const turn = await startTurn();
    const server = await serve('--turn', turn.url, '--turn-secret', turn.secret);
    await use({ server, iceHosts: [turn.url] });
    await Promise.all([server.stop(), turn.stop()]);
  },

  /**
   * Makes a player with a browser profile of their own. Whatever the test, it fails if one of their
   * pages throws, logs an error, or contacts any host but the one that served it.
   */
  newPlayer: async ({ browser, launchOptions }, use, testInfo) => {
    const players = [];
    const processes = [];
    await use(
      async (
        name,
        device,
        { alsoContacts = [], losesServer = false, iceHosts = [], ownProcess = false } = {},
      ) => {
        const own = ownProcess ? await chromium.launchServer(launchOptions) : undefined;
        if (own) processes.push(own);
        // Only a page that may use the microphone is allowed to connect over loopback.
        const permissions = isOnANetwork ? [] : ['microphone'];
        const context = await (own ? await chromium.connect(own.wsEndpoint()) : browser).newContext(
          { reducedMotion: 'reduce', ...device, permissions },
        );
        const seen = {
          context,
          urls: [],
          frames: [],
          iceServers: [],
          errors: [],
          alsoContacts,
          iceHosts,
          /** To every process of a browser that was given its own. */
          signal: (name) => process.kill(-own.process().pid, name),
        };
        context.on('request', (request) => seen.urls.push(request.url()));
        context.on('weberror', (error) => seen.errors.push(error.error()));
        context.on('console', (message) => {
          // The browser itself logs each request that fails, and no page can stop it.
          const isExpected = losesServer && /net::ERR_|^WebSocket connection/.test(message.text());
          if (message.type() === 'error' && !isExpected)
            seen.errors.push(`${message.text()} (${message.location().url})`);
        });
        context.on('page', (page) =>
          page.on('websocket', (socket) => {
            seen.urls.push(socket.url());
            socket.on('framesent', ({ payload }) => seen.frames.push(String(payload)));
          }),
        );
        await context.exposeFunction('reportIceServers', (servers) =>
          seen.iceServers.push(servers),
        );
        await context.addInitScript(watchWebRtc);
        players.push(Object.assign(new Player(await context.newPage(), name, device), seen));
        return players.at(-1);
      },
    );

    // Maps are drawn from a random seed, so a failure is kept with the log that would replay it.
    if (testInfo.status !== testInfo.expectedStatus) {
      const log = processes.length > 0 ? null : await storedLog(players[0]).catch(() => null);
      await testInfo.attach('log.json', { body: JSON.stringify(log) });
    }
    for (const own of processes) await own.kill();
    for (const { context } of players) await context.close().catch(() => {});
    for (const { urls, iceServers, errors, alsoContacts, iceHosts } of players) {
      const hosts = urls.filter((url) => !url.startsWith('data:')).map((url) => new URL(url).host);
      expect([...new Set(hosts)], 'hosts contacted').toEqual([hosts[0], ...alsoContacts]);
      const strange = iceServers
        .flat()
        .flatMap(({ urls }) => urls)
        .filter((url) => !iceHosts.includes(url));
      expect(strange, 'STUN and TURN servers').toEqual([]);
      expect(errors, 'errors').toEqual([]);
    }
  },
});

/** Runs in a page: WebRTC may use only TURN, and so with no TURN server cannot connect at all. */
export function forbidDirectRoutes() {
  globalThis.RTCPeerConnection = new Proxy(globalThis.RTCPeerConnection, {
    construct: (Connection, [config]) => new Connection({ ...config, iceTransportPolicy: 'relay' }),
  });
}

/** The first hosts, and the rest join. */
export async function launchAll([host, ...guests], url) {
  const link = await host.host(url);
  for (const guest of guests) await guest.join(link);
  for (const guest of guests) await guest.press('Ready');
  await host.press('Launch game');
  for (const player of [host, ...guests]) await expect(player.heading('Turn 1')).toBeVisible();
}

/** Two players in a game that has just been launched. */
export async function launch(host, guest, url, bots = 0) {
  const link = await host.host(url);
  await guest.join(link);
  for (let bot = 0; bot < bots; bot++) await host.button('Add bot').click();
  await expect(guest.page.getByRole('list', { name: 'Seats' }).getByRole('listitem')).toHaveCount(
    2 + bots,
  );
  await guest.button('Ready').click();
  await host.button('Launch game').click();
  for (const player of [host, guest]) await expect(player.heading('Turn 1')).toBeVisible();
  return link;
}

/** Runs in a page: every key and value in one of its IndexedDB stores. */
export async function readStore(name) {
  const done = (request) =>
    new Promise((resolve, reject) =>
      Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
    );
  const db = await done(globalThis.indexedDB.open('everylastcity'));
  const store = db.transaction(name).objectStore(name);
  const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  return keys.map((key, index) => [key, values[index]]);
}

/** The log of the game on a player's page, read from their IndexedDB. */
export async function storedLog({ page }) {
  const gameId = page.url().split('/game/')[1]?.split('/')[0];
  const entries = (await page.evaluate(readStore, 'saved')).filter(([[id]]) => id === gameId);
  const turns = entries.filter(([[, key]]) => key.startsWith('round/'));
  return {
    genesis: entries.find(([[, key]]) => key === 'genesis')?.[1],
    turns: turns
      .map(([, record]) => record)
      .filter(({ kind }) => kind === 'turn')
      .sort((a, b) => a.round - b.round),
  };
}
