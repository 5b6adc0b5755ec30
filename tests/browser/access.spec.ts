import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { storedLog, test } from './fixtures.ts';
import { LAPTOP, PHONE } from './player.ts';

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

  await tabTo(page, page.getByRole('application', { name: 'Map' }));
  const cursor = page.getByRole('status', { name: 'Cursor' });
  await page.keyboard.press('n');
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
  await page.keyboard.press('Enter');
  await expect(player.selection).toContainText('Moving to');

  const [commit, over] = [player.button('Commit orders'), player.heading('Game over')];
  let turn = 1;
  while (!(await over.isVisible())) {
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

test('no screen has a serious accessibility fault', async ({ server, newPlayer }) => {
  const [player, guest] = [await newPlayer('Ada', PHONE), await newPlayer('Bram', PHONE)];
  const check = async (screen, { page } = player) => {
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations.filter(
      ({ impact }) => impact === 'serious' || impact === 'critical',
    );
    expect
      .soft(
        serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        screen,
      )
      .toEqual([]);
  };
  const link = await player.host(server.localUrl);
  await check('lobby');
  await guest.arrive(link);
  await check('invite', guest);
  await player.button('Leave lobby').click();
  await expect(player.heading('Your games')).toBeVisible();
  await check('home');
  await player.button('How to play').click();
  await expect(player.heading('Units')).toBeVisible();
  await check('how to play');
  await player.button('Home').click();
  await player.button('Hot seat').click();
  await expect(player.button('Start game')).toBeVisible();
  await check('setup');
  await player.button('Start game').click();
  await expect(player.button('I am Ada')).toBeVisible();
  await check('hand-off');
  await player.button('I am Ada').click();
  await player.selectUnit();
  await player.button('More').click();
  await check('unit');
  await player.page.getByRole('button', { name: /builds infantry$/ }).click();
  await check('city');
  await player.button('Menu').click();
  await check('menu');
  player.page.once('dialog', (dialog) => dialog.accept());
  await player.button('Concede').click();
  await player.button('I am Player 2').click();
  await player.button('Commit orders').click();
  await expect(player.heading('Game over')).toBeVisible();
  await check('end');
});
