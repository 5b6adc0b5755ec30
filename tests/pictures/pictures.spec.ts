// Not checks: these draw the app's icons, and take the README's screenshots from real games.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test } from '../browser/fixtures.ts';
import { LAPTOP, PHONE } from '../browser/player.ts';

const TURNS = 9;

test('icons', async ({ page }) => {
  const svg = readFileSync('public/icon.svg', 'utf8');
  // A launcher cuts its own shape from a maskable icon, so that one is square, with more margin.
  const square = svg.replace(
    'viewBox="0 0 160 160"',
    'viewBox="-12 -12 184 184" style="background: #22303a"',
  );
  for (const [name, size, drawing] of [
    ['192', 192, svg],
    ['512', 512, svg],
    ['maskable', 512, square],
  ]) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<body style="margin: 0; display: grid">${drawing}</body>`);
    await page.screenshot({ path: `public/icon-${name}.png`, omitBackground: true });
  }
});

async function shoot({ page }, name) {
  await page.evaluate(
    'new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))',
  );
  await page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 85 });
}

/** Builds a mixed army and sends it after the enemy, until some turn or the end. */
async function play(player, from, to) {
  const types = ['Armor', 'Infantry', 'Artillery', 'Fighter', 'Armor', 'Infantry'];
  for (let turn = from; turn < to && (await player.button('Commit orders').isVisible()); turn++) {
    const cities = await player.listed('Your cities');
    await player.press((await cities.count()) > 0 ? cities.last() : 'Close');
    const type = player.page.getByRole('button', {
      name: RegExp(`^${types[turn % types.length]}, `),
    });
    await player.page.locator('dialog').waitFor({ state: 'detached' });
    if (await type.isVisible()) await player.press(type);
    await player.page.keyboard.press('Escape');
    const advance = player.button('Send idle and new units after the enemy');
    if (await advance.isVisible()) await player.press(advance);
    await player.press('Commit orders');
    await player.awaitTurn(turn + 1);
  }
}

async function selectAttacker(player) {
  const units = await player.listed('Your units');
  await player.press(
    units
      .filter({ hasText: /^\s*(Armor|Infantry|Artillery).*Attacking/s })
      .or(units.last())
      .first(),
  );
  await expect(player.selection).toBeVisible();
  await expect(player.button('Commit orders')).toBeEnabled();
}

test('on a laptop', async ({ server, newPlayer }) => {
  const player = await newPlayer('', LAPTOP);
  await player.startSolo(server.localUrl);
  await play(player, 1, TURNS);
  await selectAttacker(player);
  await shoot(player, 'laptop');
});

test('on a phone', async ({ server, newPlayer }) => {
  const player = await newPlayer('', { ...PHONE, deviceScaleFactor: 1.5 });
  await player.page.goto(server.localUrl);
  await expect(player.page.getByText('Ready offline')).toBeVisible();
  await shoot(player, 'home');
  await player.startSolo(server.localUrl);
  await play(player, 1, TURNS);
  await player.page.emulateMedia({ colorScheme: 'dark' });
  await selectAttacker(player);
  await shoot(player, 'phone');
  await player.page.emulateMedia({ colorScheme: 'light' });
  await play(player, TURNS, Infinity);
  await expect(player.page.getByRole('img', { name: /peaked at/ })).toBeVisible();
  await shoot(player, 'end');
});
