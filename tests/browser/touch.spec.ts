import { expect } from '@playwright/test';
import { ordersInForce } from '#core/orders/order.ts';
import { storedLog, test } from './fixtures.ts';
import { LAPTOP, PHONE } from './player.ts';

/** Fingers on a page. Each call says where all of them now are. */
async function fingersOn({ page, context }) {
  const session = await context.newCDPSession(page);
  const send =
    (type) =>
    (...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return { down: send('touchStart'), move: send('touchMove'), up: send('touchEnd') };
}

/** The part of the map on screen, as the minimap outlines it. */
function outlined({ page }) {
  return page.getByRole('img', { name: 'Minimap' }).locator('div').boundingBox();
}

/** Brings the capital to the centre, and taps its name. */
async function tapCapital(player) {
  await player.selectCapital();
  await player.press('Deselect');
  await player.tap(-6, 23);
  await expect(player.page.getByRole('group', { name: 'Production' })).toBeVisible();
}

test('a whole solo game is played by touch, and then watched again and rematched', async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer('Ada', { ...PHONE, deviceScaleFactor: 2 });
  const { page } = player;
  await player.startSolo(server.localUrl);
  await expect(player.map.locator('canvas')).toHaveAttribute('width', '780');
  await expect(page.getByRole('complementary', { name: 'Hint' })).toContainText(
    'Tap one of your units',
  );
  await player.sendUnit();
  await expect(page.getByRole('complementary', { name: 'Hint' })).toContainText(
    'choose what it builds',
  );

  await tapCapital(player);
  await player.press(page.getByRole('button', { name: /^Armor, / }));
  await expect(player.selection).toContainText('Building armor');
  await tapCapital(player);
  await player.press(page.getByRole('button', { name: /^Bomber, / }));
  await expect(player.selection).toContainText('Building bomber');
  await player.press('Undo');
  await expect(player.selection).toContainText('Building armor');
  // The starting units are all next to the capital, and the map's edge is on one side at most.
  for (const across of [-140, 140]) {
    await tapCapital(player);
    await player.tap(across, -45);
  }
  await tapCapital(player);
  await expect(player.selection).toContainText('New units go to');
  await player.press('Deselect');

  const fingers = await fingersOn(player);
  await fingers.down(await player.pointAt(-150, -140));
  await expect(player.map.locator('div')).toBeVisible();
  await fingers.move(await player.pointAt(150, 140));
  await fingers.up();
  await expect(player.heading('3 units')).toBeVisible();
  await player.press('Explore');

  for (let turn = 2; await player.button('Commit orders').isVisible(); turn++) {
    const item = page.getByRole('list', { name: 'Dispatch' }).getByRole('button').nth(1);
    if (await item.isVisible()) {
      await player.press(item);
      await expect(player.selection).toBeVisible();
    }
    await player.press('Commit orders');
    await player.awaitTurn(turn);
  }
  await expect(player.heading('Game over')).toBeVisible();
  const { turns, genesis } = await storedLog(player);
  const orders = ordersInForce(turns[0].journals[0].orders);
  expect(orders.filter(({ kind }) => kind === 'build')).toMatchObject([{ type: 'armor' }]);
  expect(orders.at(-1)).toMatchObject({ units: [1, 2, 3], posture: { kind: 'explore' } });

  await expect(page.getByRole('img', { name: /^Ada peaked at \d+ on turn/ })).toBeVisible();
  await player.press('Watch replay');
  await expect(player.button('Pause')).toBeVisible();
  await expect(page.getByRole('heading', { name: /^After turn \d+/ })).toBeVisible();
  await page.getByRole('slider', { name: 'Turn' }).fill('0');
  await expect(page.getByRole('banner')).toHaveText(/The start.*( 1 city\s*.*){3}/s);
  await page.goBack();
  await player.press('Rematch');
  await expect(player.heading('Turn 1')).toBeVisible();
  const { charter } = (await storedLog(player)).genesis;
  expect(charter.roster).toEqual(genesis.charter.roster);
  expect(charter.seed).not.toBe(genesis.charter.seed);
});

test('the map pinches, pans, and goes where the minimap is tapped', async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer('Ada', PHONE);
  await player.startSolo(server.localUrl);
  const minimap = player.page.getByRole('img', { name: 'Minimap' });
  const whole = await minimap.boundingBox();
  const middle = async () => {
    const { x, width } = await outlined(player);
    return (x + width / 2 - whole.x) / whole.width;
  };
  await player.press(minimap);
  await expect.poll(middle).toBeCloseTo(0.5, 1);

  const fingers = await fingersOn(player);
  const pair = async (gap) => [
    { id: 0, ...(await player.pointAt(-gap, 0)) },
    { id: 1, ...(await player.pointAt(gap, 0)) },
  ];
  const before = await outlined(player);
  await fingers.down(...(await pair(60)));
  await fingers.move(...(await pair(90)));
  await fingers.up();
  await expect.poll(async () => before.width / (await outlined(player)).width).toBeCloseTo(1.5, 1);

  const [from, to] = [await player.pointAt(150, 0), await player.pointAt(-150, 0)];
  await Promise.all([fingers.down(from), fingers.move(to), fingers.up()]);
  await expect.poll(middle).toBeGreaterThan(0.6);
  await expect(player.selection).toBeHidden();
});

test('with a mouse, the wheel zooms and Shift selects many', async ({ server, newPlayer }) => {
  const player = await newPlayer('Ada', LAPTOP);
  const { mouse, keyboard } = player.page;
  await player.startSolo(server.localUrl);
  await keyboard.press('n');
  const [from, to] = [await player.pointAt(-710, -310), await player.pointAt(710, 515)];
  await mouse.move(from.x, from.y);
  await keyboard.down('Shift');
  await mouse.down();
  await mouse.move(to.x, to.y);
  await mouse.up();
  await expect(player.heading('3 units')).toBeVisible();
  await keyboard.press('Enter');
  await expect(player.heading('2 units')).toBeVisible();
  await keyboard.up('Shift');

  const before = await outlined(player);
  await mouse.move(600, 400);
  await mouse.wheel(0, -400);
  await expect.poll(async () => (await outlined(player)).width).toBeLessThan(before.width);
});

test('sound, speed and theme are as the player last left them', async ({ server, newPlayer }) => {
  const player = await newPlayer('Ada', PHONE);
  const { page } = player;
  await page.addInitScript(() => {
    globalThis.notes = 0;
    globalThis.OscillatorNode.prototype.start = () => globalThis.notes++;
    globalThis.OscillatorNode.prototype.stop = () => {};
    // Time stands still for playback, so that it waits to be pressed.
    const frame = globalThis.requestAnimationFrame;
    globalThis.requestAnimationFrame = (draw) => frame(() => draw(0));
  });
  await player.startSolo(server.localUrl);
  await player.press('Commit orders');
  await player.press('Speed 1×');
  expect(await page.evaluate('notes')).toBeGreaterThan(0);
  await player.press('Mute');
  await player.press('Menu');
  await page.getByRole('radio', { name: 'Dark' }).tap();

  // The playback was never finished, and so the game opens on it.
  await page.reload();
  await expect(player.button('Speed 2×')).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(21, 30, 36)');
  await player.press('Skip playback');
  await player.press('Commit orders');
  await expect(player.heading('Turn 3')).toBeVisible();
  expect(await page.evaluate('notes')).toBe(0);
});
