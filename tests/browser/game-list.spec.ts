import { expect } from '@playwright/test';
import { launch, storedLog, test } from './fixtures.ts';
import { LAPTOP, PHONE } from './player.ts';

async function goHome(player) {
  await player.press('Menu');
  await player.press('Home');
}

test('the list says where each game stands, and leads to the one that wants orders', async ({
  server,
  newPlayer,
}) => {
  const [host, guest] = [await newPlayer('Ada', LAPTOP), await newPlayer('Bram', PHONE)];
  await guest.page.addInitScript(() => {
    // Time stands still for playback, as it does in a tab that nobody is looking at.
    const frame = globalThis.requestAnimationFrame;
    globalThis.requestAnimationFrame = (draw) => frame(() => draw(0));
  });
  // Games are kept by address, so both are played at the one that the invite will use.
  const url = server.networkUrls[0] ?? server.localUrl;
  await guest.startSolo(url);
  await launch(host, guest, url);
  const online = guest.page.getByRole('link', { name: /^Ada, Bram/ });
  await host.press('Chat');
  await host.page.getByRole('textbox', { name: 'Message' }).fill('<b>Truce?</b> 休戦');
  await host.press('Send');
  await host.press('Close');
  await expect(guest.button('Chat, 1 unread')).toBeVisible();
  await guest.press('Commit orders');
  await expect(host.standingOf('Bram').getByRole('img', { name: 'committed' })).toBeVisible();
  await goHome(guest);
  await expect(online).toContainText(
    /Online, turn 1. You have committed. Waiting for Ada.\s+1 unread/,
  );
  await guest.press('Next game awaiting orders');
  await expect(guest.standingOf('Anvil')).toBeVisible();
  await guest.page.goBack();

  await guest.press(online);
  await guest.press('Chat, 1 unread');
  await expect(guest.page.getByRole('log')).toHaveText(/Turn 1\s*Ada\s+<b>Truce\?<\/b> 休戦/);
  await guest.press('Close');
  await host.press('Commit orders');
  await expect(guest.button('Skip playback')).toBeVisible();
  await goHome(guest);
  await expect(online).toContainText(/Waiting for Ada and you.\s+Result to watch\s*$/);
  await guest.press('Next game awaiting orders');
  await guest.press('Skip playback');
  await goHome(guest);
  await expect(online).toContainText(/Waiting for Ada and you.\s*$/);

  await guest.press('Delete Ada, Bram');
  await guest.press('Cancel');
  await guest.page.reload();
  await guest.press('Delete Ada, Bram');
  await guest.press('Delete');
  await expect(guest.page.getByRole('link')).toHaveText([/Solo, turn 1/]);
});

for (const first of ['host', 'guest'])
  test(`a rematch needs no new link, when the ${first} asks for it`, async ({
    server,
    newPlayer,
  }) => {
    const [host, guest] = [await newPlayer('Ada', LAPTOP), await newPlayer('Bram', PHONE)];
    await launch(host, guest, server.localUrl);
    await guest.concede();
    await host.press('Commit orders');
    const [asker, asked] = first === 'host' ? [host, guest] : [guest, host];
    await asker.press('Rematch');
    await expect(asked.page.getByText(`${asker.name} wants a rematch`)).toBeVisible();
    await expect(asked.page.getByRole('region', { name: 'Game over' })).toContainText('conceded.');
    await asked.press('Rematch');
    await guest.press('Ready');
    await host.press('Launch game');
    for (const player of [host, guest]) await expect(player.button('Commit orders')).toBeVisible();
    expect(await storedLog(guest)).toEqual({ genesis: (await storedLog(host)).genesis, turns: [] });
  });

test('Back retraces the way in, and a reload keeps a half-filled setup', async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer('Ada', PHONE);
  const { page } = player;
  await page.goto(server.localUrl);
  await player.press('How to play');
  await player.press('Home');
  await player.press('Play solo');
  await page.getByRole('radio', { name: 'Islands' }).tap();
  await page.reload();
  await expect(page.getByRole('img', { name: 'A sample small islands map' })).toBeVisible();
  await player.press('Start game');
  await expect(page).toHaveTitle('Turn 1 · Every Last City');
  await page.goBack();
  await expect(player.heading('Your games')).toBeVisible();
  await page.goForward();
  await player.press('Menu');
  await player.press('How to play');
  for (const sheetsLeft of [1, 0]) {
    await page.goBack();
    await expect(page.locator('dialog')).toHaveCount(sheetsLeft);
  }
  await player.press('Menu');
  await player.press('Close');
  await expect(page.locator('dialog')).toHaveCount(0);
  await page.evaluate('history.back()');
  await player.press('Next game awaiting orders');
  await goHome(player);
  await expect(player.heading('Your games')).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});
