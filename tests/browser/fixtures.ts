import { networkInterfaces } from 'node:os';
import { test as base, expect } from '@playwright/test';
import { serve } from '../command.ts';
import { Player } from './player.ts';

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

  /**
   * Makes a player with a browser profile of their own. Whatever the test, it fails if one of their
   * pages throws, or contacts any host but the one that served it.
   */
  newPlayer: async ({ browser }, use, testInfo) => {
    const players = [];
    await use(async (name, device) => {
      // Only a page that may use the microphone is allowed to connect over loopback.
      const permissions = isOnANetwork ? [] : ['microphone'];
      const context = await browser.newContext({ ...device, permissions, reducedMotion: 'reduce' });
      const seen = { context, urls: [], frames: [], iceServers: [], errors: [] };
      context.on('request', (request) => seen.urls.push(request.url()));
      context.on('weberror', (error) => seen.errors.push(error.error()));
      context.on('page', (page) =>
        page.on('websocket', (socket) => {
          seen.urls.push(socket.url());
          socket.on('framesent', ({ payload }) => seen.frames.push(String(payload)));
        }),
      );
      await context.exposeFunction('reportIceServers', (servers) => seen.iceServers.push(servers));
      await context.addInitScript(watchWebRtc);
      players.push(Object.assign(new Player(await context.newPage(), name, device), seen));
      return players.at(-1);
    });

    // Maps are drawn from a random seed, so a failure is kept with the log that would replay it.
    if (testInfo.status !== testInfo.expectedStatus) {
      const log = await storedLog(players[0]).catch(() => null);
      await testInfo.attach('log.json', { body: JSON.stringify(log) });
    }
    for (const { context } of players) await context.close();
    for (const { urls, iceServers, errors } of players) {
      const hosts = urls.filter((url) => !url.startsWith('data:')).map((url) => new URL(url).host);
      expect([...new Set(hosts)], 'hosts contacted').toEqual([hosts[0]]);
      expect(iceServers.flat(), 'STUN and TURN servers').toEqual([]);
      expect(errors, 'uncaught errors').toEqual([]);
    }
  },
});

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

/** The log of the game on a player's page, read from their IndexedDB. */
export async function storedLog({ page }) {
  const saved = await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve, reject) =>
        Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
      );
    const db = await done(globalThis.indexedDB.open('everylastcity'));
    const store = db.transaction('saved').objectStore('saved');
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    return Object.fromEntries(keys.map(([, key], index) => [key, values[index]]));
  });
  const turns = Object.entries(saved).filter(([key]) => key.startsWith('turn/'));
  return {
    genesis: saved.genesis,
    turns: turns.map(([, record]) => record).sort((a, b) => a.turn - b.turn),
  };
}
