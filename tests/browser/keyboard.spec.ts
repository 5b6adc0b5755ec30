import { expect } from '@playwright/test';
import { storedLog, test } from './fixtures.ts';
import { LAPTOP } from './player.ts';

/** Tabs round the page until something has the focus. */
async function tabTo(page, target) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element.matches(':focus'))) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${target}.`);
}

test('a whole solo game is played by keyboard alone', async ({ server, newPlayer }) => {
  const player = await newPlayer('Ada', LAPTOP);
  const { page } = player;
  const press = async (name) => {
    await tabTo(page, player.button(name));
    await page.keyboard.press('Enter');
  };
  await page.goto(server.localUrl);
  await press('Play solo');
  await press('Start game');

  await expect(player.heading('Turn 1')).toBeVisible();
  const cursor = page.getByRole('status', { name: 'Cursor' });
  // The garrison comes last.
  for (const key of 'nnn') await page.keyboard.press(key);
  await expect(cursor).toContainText('your infantry, health 10; your city');
  // The capital is on a coast, so free ground lies one way or another from it.
  const ways = ['Left', 'Right', 'Up', 'Down'].flatMap((first, _, all) =>
    all.map((second) => [first, second, second]),
  );
  const back = { Left: 'Right', Right: 'Left', Up: 'Down', Down: 'Up' };
  search: for (const way of ways) {
    const start = await cursor.innerText();
    const taken = [];
    for (const step of way) {
      const before = await cursor.innerText();
      await page.keyboard.press(`Arrow${step}`);
      const here = await cursor.innerText();
      if (/^(Plains|Forest|Hills)/.test(here)) break search;
      if (here !== before) taken.unshift(back[step]);
    }
    for (const step of taken) await page.keyboard.press(`Arrow${step}`);
    await expect(cursor).toHaveText(start);
  }
  await expect(cursor).toContainText('With Enter: Moving to');
  await page.keyboard.press('Enter');
  await expect(player.selection).toContainText('Moving to');

  const [commit, over] = [player.button('Commit orders'), player.heading('Game over')];
  let turn = 1;
  while (!(await over.isVisible())) {
    await expect(commit).toBeEnabled();
    await press('Commit orders');
    await expect(
      player.heading(`Turn ${++turn}`).or(over).or(player.button('Skip playback')).first(),
    ).toBeVisible();
    await expect(async () => {
      await page.keyboard.press('Escape');
      expect(await commit.or(over).isVisible()).toBe(true);
    }).toPass({ intervals: [50] });
  }
  expect((await storedLog(player)).turns[0].journals[0].orders[0].task.kind).toBe('move');
});

test('with only the text view, a player orders a unit and a city, and reads what came of it', async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer('Ada', LAPTOP);
  const { page } = player;
  await player.startSolo(server.localUrl);
  await (await player.listed('Your units')).filter({ hasText: 'Armor' }).press('Enter');
  await expect(player.selection).toBeFocused();
  await player.button('More').press('Enter');
  const sendTo = page.getByRole('combobox', { name: 'Send to' });
  const label = await sendTo
    .getByRole('option', { name: /neutral \(\d hexes \S+\)/ })
    .first()
    .innerText();
  const city = label.trim().split(',')[0];
  await sendTo.selectOption({ label: label.trim() });
  await expect(player.selection).toContainText(`Moving to ${city}`);

  await (await player.listed('Your cities')).press('Enter');
  await page.getByRole('combobox', { name: 'Rally point' }).selectOption({ index: 1 });
  await page.getByRole('button', { name: /^Artillery/ }).press('Enter');
  await expect(player.selection).toContainText(
    /Building artillery, 3 turns to go. New units go to/,
  );
  // The button that had the focus has gone, and the focus has not gone with it.
  await expect(player.map).toBeFocused();

  const news = page.getByRole('status', { name: 'News' });
  for (let turn = 2; !(await news.innerText()).includes('You take'); turn++) {
    await player.button('Commit orders').press('Enter');
    expect(await player.awaitTurn(turn)).toBe('open');
    await expect(news).toContainText(`Orders are open for turn ${turn}`);
  }
  await expect((await player.listed('Last turn')).filter({ hasText: 'You take' })).not.toHaveCount(
    0,
  );
});
