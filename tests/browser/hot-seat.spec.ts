import { expect } from '@playwright/test';
import { storedLog, test } from './fixtures.ts';
import { PHONE } from './player.ts';

async function startHotSeat(player, url) {
  await player.arrive(url);
  await player.button('Hot seat').click();
  await player.page.getByRole('textbox', { name: 'Player 2' }).fill('Bram');
  await player.button('Start game').click();
}

test('a whole hot seat game is played offline, with nothing of a seat left at its hand-off', async ({
  server,
  newPlayer,
}) => {
  const device = await newPlayer('Ada', PHONE);
  const { page } = device;
  await page.goto(server.localUrl);
  await expect(page.getByText('Ready offline')).toBeVisible();
  await server.stop();
  await page.goto('about:blank');
  await startHotSeat(device, server.localUrl);

  const handOff = page.getByRole('button', { name: /^I am / });
  const over = device.heading('Game over');
  for (let go = 0; ; go++) {
    // Once both are out, the bots finish by themselves.
    await expect(handOff.or(over)).toBeVisible();
    if (await over.isVisible()) break;
    await expect(page.locator('canvas, dialog')).toHaveCount(0);
    const words = (
      await page.locator('body').evaluate(({ children }) =>
        [...children]
          .filter((child) => !child.matches('noscript, .loading'))
          .map(({ textContent }) => textContent)
          .join(' '),
      )
    )
      .replace(/\s+/g, ' ')
      .trim();
    expect(words).toMatch(
      /^Pass the device For turn \d+ (Ada|Bram) (You are out of the game. Watch how it happened. )?Everyone else, look away. I am \1 (During your go, the menu can set a PIN for this screen. )?Saved on this device Home$/,
    );
    if (go < 4) await expect(handOff).toHaveText(go % 2 === 0 ? 'I am Ada' : 'I am Bram');
    const turn = Number(/For turn (\d+)/.exec(await page.locator('header').innerText())[1]);
    await handOff.click();
    if (words.includes('You are out')) {
      await expect(device.button(`I am ${words.split(' ').at(-6)}`)).toBeHidden();
      await expect(device.button('Skip playback')).toBeHidden();
      continue;
    }
    await device.awaitTurn(turn);
    if (go < 2) await device.sendUnit();
    await device.button('Commit orders').click();
    await expect(device.button('Commit orders')).toBeHidden();
    // The last commit of a turn passes through this on its way to the next hand-off, or the end.
    await expect(device.heading('Orders are in')).toBeHidden();
  }
  await expect(over).toBeVisible();
  const { turns } = await storedLog(device);
  await expect(device.heading(`Turn ${turns.length}`)).toBeVisible();
  await expect(device.button('Skip playback')).toBeHidden();
  expect(turns[0].journals.map(({ orders }) => orders[0].kind)).toEqual(['task', 'task']);
});

test('a PIN guards a hand-off', async ({ server, newPlayer }) => {
  const device = await newPlayer('Ada', PHONE);
  const { page } = device;
  await startHotSeat(device, server.localUrl);
  await device.button('I am Ada').click();
  await device.button('Menu').click();
  await page.getByLabel('A PIN for your hand-off').fill('1234');
  await device.button('Set PIN').click();
  await expect(device.button('Remove your PIN')).toBeVisible();
  await page.reload();
  await device.button('I am Ada').click();
  await expect(page.getByText('That is not the PIN.')).toBeVisible();
  await page.getByLabel('PIN', { exact: true }).fill('1234');
  await device.button('I am Ada').click();
  await expect(device.heading('Turn 1')).toBeVisible();
});
