import { expect } from '@playwright/test';
import { launch, storedLog, test as base } from './fixtures.ts';
import { LAPTOP, PHONE, Player } from './player.ts';
import { staticHost } from './static-host.ts';

const test = base.extend({
  site: async ({ server }, use) => {
    const site = await staticHost(server.localUrl.slice(0, -1));
    await use({ ...site, alsoContacts: [new URL(server.localUrl).host] });
    site.stop();
  },
});

const isNewBuild = ({ page }) => page.evaluate(`document.scripts[0].src.includes('/new-')`);

test('from a sub-path of a static host, the app can be installed and plays online', async ({
  site,
  newPlayer,
}) => {
  const [host, guest] = [
    await newPlayer('Ada', LAPTOP, site),
    await newPlayer('Bram', PHONE, site),
  ];
  const link = await launch(host, guest, site.url);
  expect(link.split('#')[0]).toBe(site.url);
  for (const player of [host, guest]) await player.press('Commit orders');
  await guest.awaitTurn(2);

  const session = await host.context.newCDPSession(host.page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // A test's profile is a private one, and that must be all that stands in the way.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { manifest, data } = await session.send('Page.getAppManifest');
  expect([manifest.startUrl, manifest.scope]).toEqual([site.url, site.url]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = await (await host.page.request.get(site.url + src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test('a release waits for consent, and every screen of the old one still opens', async ({
  site,
  newPlayer,
}) => {
  const player = await newPlayer('Ada', LAPTOP, site);
  const { page } = player;
  await page.goto(site.url);
  await expect(page.getByText('Ready offline')).toBeVisible();
  await player.press('Play solo');
  await player.press('Start game');
  await player.sendUnit();
  const game = page.url();

  site.release();
  // The first try at fetching it fails, as it will on a phone.
  const restore = site.withhold('icon.svg');
  await page.evaluate(async () => {
    const { installing } = await (await globalThis.navigator.serviceWorker.ready).update();
    await new Promise((failed) => installing.addEventListener('statechange', failed));
  });
  restore();
  await page.evaluate(`document.dispatchEvent(new Event('visibilitychange'))`);
  await player.press('Menu');
  await expect(player.button('Update')).toBeVisible();

  // Even when another tab agrees, and the old files leave the cache, this one is left in peace.
  const other = new Player(await player.context.newPage(), 'Ada');
  await other.page.goto(site.url);
  // Whatever it was still fetching as it updated would be logged as missing.
  await other.page.evaluate(async () => {
    const scripts = () =>
      [...globalThis.document.querySelectorAll('link[rel=modulepreload]')].map(({ href }) => href);
    while (!scripts().some((href) => href.includes('/door-')))
      await new Promise(globalThis.requestAnimationFrame);
    await Promise.all(scripts().map((href) => import(href)));
  });
  await Promise.all([other.page.waitForEvent('load'), other.press('Update')]);
  expect(await isNewBuild(other)).toBe(true);
  await other.page.close();
  await player.press('Home');
  await player.press('Play online');
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await page.getByRole('textbox', { name: 'Message' }).fill('Still here');
  await player.press('Send');
  await expect(page.getByRole('log')).toContainText('Still here');
  await expect(player.connection).toHaveText('You are hosting');
  expect(await isNewBuild(player)).toBe(false);

  await page.goto(game);
  await player.press('Menu');
  await Promise.all([page.waitForEvent('load'), player.press('Update')]);
  expect(await isNewBuild(player)).toBe(true);
  await player.press('Commit orders');
  await player.awaitTurn(2);
  const { orders } = (await storedLog(player)).turns[0].journals[0];
  expect(orders.map(({ kind }) => kind)).toEqual(['task', 'commit']);
});

test('on a plain-HTTP LAN address, all but installing works, and it says so', async ({
  server,
  newPlayer,
}) => {
  test.skip(server.networkUrls.length === 0 && !process.env.CI, 'This computer is on no network.');
  const player = await newPlayer('Ada', PHONE);
  const { page } = player;
  await page.goto(server.networkUrls[0]);
  await expect(page.getByText('everything works but installing and offline play')).toBeVisible();
  const link = await player.host(server.networkUrls[0]);
  await player.press('Copy');
  await page.getByRole('textbox', { name: 'Message' }).press('ControlOrMeta+v');
  await expect(page.getByRole('textbox', { name: 'Message' })).toHaveValue(link);
  await player.press('Add bot');
  await player.press('Launch game');
  await player.press('Commit orders');
  await player.awaitTurn(2);
  await page.reload();
  await player.awaitTurn(2);
  await player.press('Menu');
  await Promise.all([page.waitForEvent('download'), player.press('Export game')]);
});

test('a first visit that loses its connection says so, and mends itself when that is back', async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(
    'Ada',
    { ...PHONE, serviceWorkers: 'block' },
    { losesServer: true },
  );
  const { page, context, errors } = player;
  await context.route(/later-screens.*js/, (route) => route.abort());
  await page.goto(`${server.localUrl}#/rules`);
  await expect(page.getByRole('alert')).toContainText('Part of the game did not load');
  await context.setOffline(true);
  await context.unrouteAll();
  await context.setOffline(false);
  await expect(player.heading('How to play')).toBeVisible();
  for (const error of errors.splice(0))
    expect(String(error)).toMatch(/dynamically imported module/);
});
