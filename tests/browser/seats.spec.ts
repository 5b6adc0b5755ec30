import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { launch, launchAll, test } from './fixtures.ts';
import { LAPTOP, PHONE } from './player.ts';

async function openTable(player) {
  for (const name of ['Menu', 'Players and connection']) await player.press(name);
}

test('a code lets a friend in with the admin’s leave, and a new code ends the old', async ({
  server,
  newPlayer,
}) => {
  const [host, guest] = [await newPlayer('Ada', LAPTOP), await newPlayer('Bram', PHONE)];
  await host.host(server.localUrl);
  const shown = host.page.getByRole('status', { name: 'Join code' });
  const old = await shown.innerText();
  await host.press('New code');
  await expect(shown).not.toHaveText(old);
  await guest.arrive(server.localUrl);
  await guest.press('Join with a code');
  for (const [code, answer] of [
    [old, 'No lobby answers'],
    [await shown.innerText(), 'Waiting to be let in'],
  ]) {
    await guest.page.getByRole('textbox', { name: 'Code' }).fill(code.toLowerCase());
    await guest.press('Ask to join');
    await expect(guest.page.getByText(answer)).toBeVisible();
  }
  await expect(host.page.getByText('Bram has the code')).toBeVisible();
  await host.press('Let in');
  await guest.press('Ready');
  await host.press('Remove Bram');
  await expect(guest.heading('You are not in this game')).toBeVisible();
});

test('a latecomer takes a bot’s seat, a seat moves to another device, and a leaver returns', async ({
  server,
  newPlayer,
}) => {
  const [ada, bram] = [await newPlayer('Ada', LAPTOP), await newPlayer('Bram', LAPTOP)];
  const [cy, phone] = [await newPlayer('Cy', PHONE), await newPlayer('', PHONE)];
  const link = await launch(ada, bram, server.localUrl, 1);
  await cy.arrive(link);
  await cy.press('Join');
  await cy.press('Take over from Anvil, a bot');
  await bram.press('Allow');
  await expect(ada.page.getByText('Cy has joined.')).toBeVisible();
  await cy.press('Commit orders');

  await ada.sendUnit();
  await openTable(ada);
  await ada.press('Move my seat');
  await phone.page.goto(
    await ada.page.getByRole('textbox', { name: 'Link for your other device' }).inputValue(),
  );
  await phone.press('Join');
  await ada.press('Allow');
  await expect(ada.page.getByText('This device has no seat')).toBeVisible();
  await expect(phone.button('Undo')).toBeEnabled();
  await phone.press('Commit orders');

  for (const name of ['Menu', 'Leave game', 'Leave']) await bram.press(name);
  await phone.awaitTurn(2);
  await expect(phone.standingOf('Bram')).toContainText('bot');
  await bram.press(bram.page.getByRole('link', { name: /Bram/ }));
  await expect(phone.page.getByText('Bram is back.')).toBeVisible();
  for (const player of [bram, cy, phone]) {
    await player.awaitTurn(2);
    await player.press('Commit orders');
  }
  await bram.awaitTurn(3);
});

test('the clock pauses for all, a whisper reaches one, and a hidden tab is called back', async ({
  server,
  newPlayer,
}) => {
  const players = [
    await newPlayer('Ada', LAPTOP),
    await newPlayer('Bram', PHONE),
    await newPlayer('Cy', PHONE),
  ];
  const [ada, bram, cy] = players;
  await launchAll(players, server.localUrl);
  await expect(bram.button('Pause the clock')).toContainText(/\d:\d\d\s*\+ 3:00/);
  await bram.press('Pause the clock');
  await expect(cy.page.getByText('Bram has paused the clock.')).toBeVisible();
  await cy.press('Resume the clock');

  await bram.press('Chat');
  for (const [to, text] of [
    ['Only Cy', 'Let us gang up'],
    ['Everyone', 'Good luck'],
  ]) {
    await bram.page.getByRole('combobox', { name: 'To' }).selectOption(to);
    await bram.page.getByRole('textbox', { name: 'Message' }).fill(text);
    await bram.press('Send');
  }
  await bram.press('Close');
  await expect(cy.button('Chat, 2 unread')).toBeVisible();
  await ada.press('Chat, 1 unread');
  await expect(ada.page.getByRole('log')).toHaveText(/^\s*Turn 1\s+Bram\s+Good luck\s*$/);
  await ada.press('Close');

  // Only the host's address is a secure one, where notifications exist.
  await ada.press('Commit orders');
  await ada.page.evaluate(() => {
    const { document, Notification, ServiceWorkerRegistration } = globalThis;
    Object.defineProperty(Notification, 'permission', { value: 'granted' });
    ServiceWorkerRegistration.prototype.showNotification = async (title) =>
      (globalThis.notified = title);
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(ada.page).toHaveTitle(/^Turn 1/);
  for (const player of [bram, cy]) await player.press('Commit orders');
  await expect(ada.page).toHaveTitle(/^● Turn 2/);
  await expect.poll(() => ada.page.evaluate('globalThis.notified')).toBe('Turn 2 is open');

  await openTable(bram);
  const [file] = await Promise.all([
    bram.page.waitForEvent('download'),
    bram.press('Save a report'),
  ]);
  const report = readFileSync(await file.path(), 'utf8');
  expect(JSON.parse(report).status).toMatchObject({
    room: true,
    progress: { turn: 2 },
    host: { name: 'Ada' },
  });
  expect(report).not.toMatch(/gang up|invite/);
});

test('with no server to be reached, the app says so, and what still works', async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer('Ada', PHONE, { losesServer: true });
  await player.page.goto(server.localUrl);
  await expect(player.page.getByText('Ready offline')).toBeVisible();
  await server.stop();
  await player.press('Play online');
  await expect(
    player.page.getByText(/server cannot be reached.*Solo and hot seat games work/),
  ).toBeVisible();
});

test('a player who is out asks to watch, and is sent a link from the chat', async ({
  server,
  newPlayer,
}) => {
  const [ada, bram] = [await newPlayer('Ada', PHONE), await newPlayer('Bram', PHONE)];
  await launch(ada, bram, server.localUrl, 1);
  await bram.concede();
  await ada.press('Commit orders');
  for (const player of [ada, bram]) await player.awaitTurn(2);
  await bram.press('Ask to watch');
  await ada.press(ada.page.getByRole('button', { name: /^Chat/ }));
  for (const name of ['Let them watch…', 'Make a watch link', 'Send it to Bram, who is out'])
    await ada.press(name);
  await expect(bram.button('Watch Ada')).toBeVisible();
});
