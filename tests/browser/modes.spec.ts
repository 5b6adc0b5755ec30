import { expect } from '@playwright/test';
import { hashState } from '#core/hash.ts';
import { newGame } from '#core/setup.ts';
import { closeOrders, resolveTurn } from '#core/turn.ts';
import { setupOf } from '#p2p/log/genesis.ts';
import { launch, storedLog, test } from './fixtures.ts';
import { LAPTOP, PHONE } from './player.ts';
import { bring, copied, filesOf, saved } from './post.ts';

async function changeMode(player, mode, button = 'Switch') {
  await player.press('Menu');
  await player.press('Change mode');
  await player.page.getByRole('radio', { name: mode }).check();
  await player.press(button);
}

async function playSeat(player, name, turn) {
  await player.press(`I am ${name}`);
  await player.awaitTurn(turn);
}

test('one game goes from hot seat to live, to file, to live and to hot seat, and ends on one mode’s hash', async ({
  server,
  newPlayer,
}) => {
  const [ada, bram] = [await newPlayer('Ada', LAPTOP), await newPlayer('Bram', PHONE)];
  await ada.arrive(server.localUrl);
  await ada.press('Hot seat');
  await ada.page.getByRole('textbox', { name: 'Player 2' }).fill('Bram');
  await ada.press('Start game');
  await playSeat(ada, 'Ada', 1);
  await ada.sendUnit();
  await changeMode(ada, 'Online');
  await expect(ada.page.getByText('It happens once turn 1 has closed.')).toBeVisible();
  await ada.press('Commit orders');
  await playSeat(ada, 'Bram', 1);
  await ada.press('Commit orders');

  await ada.press('Show the invite');
  await bram.arrive(await ada.page.getByRole('textbox', { name: 'Invite link' }).inputValue());
  await bram.press('Join');
  await bram.press('I am Bram');
  await ada.press('Allow');
  for (const player of [ada, bram]) await player.awaitTurn(2);
  await bram.sendUnit();
  await changeMode(ada, 'By file');
  for (const player of [ada, bram]) await player.press('Commit orders');

  for (const player of [ada, bram]) await player.awaitTurn(3);
  await expect(bram.connection).toHaveText('By file');
  await ada.sendUnit();
  await ada.press('Commit orders');
  await bring(bram, [await saved(ada)]);
  await expect(bram.page.getByText('Turn 3 is open for your orders.')).toBeVisible();
  await bram.press('Commit orders');
  await changeMode(ada, 'Online');
  await bring(ada, await copied(bram));
  await bram.press('Menu');
  await bram.press('Home');

  await ada.awaitTurn(4);
  await expect(filesOf(ada)).toContainText('Send the game to Bram.');
  await bring(bram, await copied(ada));
  await bram.press('Resume live');

  await bram.awaitTurn(4);
  await expect(bram.connection).toHaveText('Connected');
  await bram.sendUnit();
  await changeMode(bram, 'Hot seat', 'Ask the others');
  await ada.press('Agree');
  for (const player of [ada, bram]) await player.press('Commit orders');
  await expect(ada.page.getByText('This game’s seats are on another device')).toBeVisible();
  await playSeat(bram, 'Ada', 5);
  await bram.concede();
  await playSeat(bram, 'Bram', 5);
  await bram.press('Commit orders');
  await bram.awaitTurn(6);

  const { genesis, turns } = await storedLog(bram);
  const orders = turns.map(({ journals }) => journals.map((journal) => journal.orders));
  const end = orders.reduce(
    (state, given) => resolveTurn(closeOrders(state, given)).state,
    newGame(setupOf(genesis.charter)),
  );
  expect(await bram.finalHash()).toBe(hashState(end));
  expect(
    orders.map((bySeat) => bySeat.findIndex((list) => list.some(({ kind }) => kind === 'task'))),
  ).toEqual([0, 1, 0, 1, -1]);

  await bram.press('Menu');
  await bram.press('History');
  await expect(
    bram.page.getByRole('list', { name: 'History' }).getByRole('listitem'),
  ).toContainText([
    'on one device',
    'Ada chose to go on online',
    'Bram has joined',
    'by file',
    'online',
    'and Ada agreed',
  ]);
});

test('a game is watched, rolled back, finished, and replayed from its file on a device with no seat', async ({
  server,
  newPlayer,
}) => {
  const [ada, bram] = [await newPlayer('Ada', LAPTOP), await newPlayer('Bram', PHONE)];
  const cy = await newPlayer('Cy', PHONE);
  await launch(ada, bram, server.localUrl);
  for (const name of ['Menu', 'Watch link', 'Make a watch link']) await bram.press(name);
  await cy.page.goto(await bram.page.getByRole('textbox', { name: 'Watch link' }).inputValue());
  await expect(cy.page.getByText('You see their game 1 turn behind')).toBeVisible();
  await expect(bram.page.getByText('1 person is watching, 1 turn behind.')).toBeVisible();
  await bram.press('Close');
  for (const turn of [2, 3]) {
    for (const player of [ada, bram]) await player.press('Commit orders');
    for (const player of [ada, bram]) await player.awaitTurn(turn);
    await cy.awaitTurn(turn - 1);
  }
  for (const name of ['Menu', 'Watch link', 'Revoke the link', 'Close']) await bram.press(name);
  await expect(cy.heading('The show is over')).toBeVisible();
  expect(await cy.page.evaluate('indexedDB.databases()')).toEqual([]);

  for (const name of ['Menu', 'History', 'Roll back', 'Ask the others']) await ada.press(name);
  await bram.press('Agree');
  for (const player of [ada, bram]) await player.awaitTurn(2);
  await ada.press('Menu');
  await bring(cy, [await saved(ada, 'Export game')]);
  await cy.press('Resume live');
  await expect(cy.button('I am Bram')).toBeVisible();
  await expect(cy.map).toBeHidden();

  await ada.press('Close');
  await bram.concede();
  await ada.press('Commit orders');
  await ada.awaitTurn(3);
  await ada.press('Menu');
  await bring(cy, [await saved(ada, 'Export game')]);
  await cy.press('Watch replay');
  await cy.page.getByRole('slider', { name: 'Turn' }).fill('1');
  await expect(cy.heading('After turn 1')).toBeVisible();
  const replay = cy.page.getByRole('region', { name: 'Replay' });
  await cy.page.getByRole('combobox', { name: 'See it as' }).selectOption('As Ada saw it');
  await cy.press('Next step');
  await expect(replay).toContainText(/1 of \d+ Ada’s \w+ moves/);
  await expect(cy.heading('During turn 2')).toBeVisible();
  await cy.press('Previous step');
  await expect(cy.heading('After turn 1')).toBeVisible();
});
