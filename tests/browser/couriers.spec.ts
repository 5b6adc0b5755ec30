import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { gridOf } from '#core/grid.ts';
import { startingPosition } from '#p2p/log/position.ts';
import { applyTurn } from '#p2p/log/turn.ts';
import { storedLog, test } from './fixtures.ts';
import { LAPTOP, PHONE } from './player.ts';

/** Runs in the host's worker, so that the seed, and with it the map, is always the same. */
function loadTheDice() {
  const { crypto } = globalThis;
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => (bytes.length === 8 ? bytes.fill(6) : draw(bytes));
}

/** The test looks here only for where to tap. */
async function truthOf(player) {
  const { genesis, turns } = await storedLog(player);
  const play = (position, record) => applyTurn(position, record).value.after;
  return turns.reduce(play, startingPosition(genesis)).state;
}

const dispatchOf = ({ page }) => page.getByRole('list', { name: 'Dispatch' });
const panelOf = ({ page }) => page.getByRole('dialog', { name: 'Diplomacy' });

async function inDiplomacy(player, act) {
  await player.press(player.page.getByRole('button', { name: /^Diplomacy/ }));
  await act(panelOf(player));
  await player.press('Close');
}

async function select(player, heading, text) {
  await player.press((await player.listed(heading)).filter({ hasText: text }).first());
  await expect(player.selection).toBeVisible();
}

test('two browsers play couriers: they meet, ally, and one cuts the other’s wire in a surprise attack', async ({
  server,
  newPlayer,
}) => {
  const [ada, bram] = [await newPlayer('Ada', PHONE), await newPlayer('Bram', LAPTOP)];
  const players = [ada, bram];
  const link = await ada.host(server.localUrl);
  for (const name of ['Couriers', 'Pangaea']) await ada.page.getByRole('radio', { name }).check();
  await bram.join(link);
  await expect(bram.page.getByRole('radio', { name: 'Couriers' })).toBeChecked();
  await bram.press('Ready');
  await ada.page.workers()[0].evaluate(loadTheDice);
  await ada.press('Launch game');

  let turn = 1;
  const awaitTurn = () => Promise.all(players.map((player) => player.awaitTurn(turn)));
  const play = async () => {
    await Promise.all(players.map((player) => player.press('Commit orders')));
    turn++;
    expect(await awaitTurn()).toEqual(['open', 'open']);
  };
  const playUntilTold = async (player, text) => {
    do await play();
    while (!text.test(await dispatchOf(player).innerText()));
  };
  await awaitTurn();
  await expect(ada.standingOf('Bram')).toHaveCount(0);

  await playUntilTold(ada, /First contact: Bram/);
  await expect(dispatchOf(bram)).toContainText(/First contact: Ada/);
  await expect(ada.standingOf('Bram')).toBeVisible();
  for (const player of players) {
    await player.press('Menu');
    await player.page.getByLabel('Units with no orders').selectOption('Stay put');
    await player.press('Close');
  }
  const { map, seats } = await truthOf(ada);
  const grid = gridOf(map);
  const [{ hex: capital }, { hex: outpost }] = [
    seats[0].forces.cities[0],
    seats[0].forces.cities.at(-1),
  ];
  await select(ada, 'Your cities', map.cities.find(({ hex }) => hex === outpost).name);
  await expect(ada.selection).toContainText('News from here is 1 turn late');
  await ada.press(ada.page.getByRole('button', { name: /^Wire, 2 turns, covers 4 hexes/ }));
  await ada.press('Deselect');
  let promised;
  await inDiplomacy(ada, async (panel) => {
    await ada.press('Offer alliance');
    await expect(panel).toContainText('It will arrive on turn');
    promised = Number(/It will arrive on turn (\d+)/.exec(await panel.innerText())[1]);
  });
  await play();
  await inDiplomacy(ada, async (panel) => {
    await expect(panel).toContainText(`Your offer of an alliance arrives on turn ${promised}`);
    const { violations } = await new AxeBuilder({ page: ada.page }).include('dialog').analyze();
    expect(violations).toEqual([]);
  });

  await playUntilTold(bram, /Ada offers an alliance/);
  expect(turn).toBe(promised);
  await inDiplomacy(bram, () => bram.press('Accept'));
  await playUntilTold(ada, /Allied with Bram/);
  await expect(await ada.listed('Others’ units')).toContainText([/Bram’s .*The report is/]);
  await ada.press('Close');

  // An ally may stand on a wire, and does no harm there.
  const garrisons = (await truthOf(ada)).seats[0].forces.units.map(({ hex }) => hex);
  const post = grid.line(outpost, capital).find((hex) => !garrisons.includes(hex));
  const victim = garrisons.find((hex) => grid.distance(hex, post) === 1);
  const raider = async () =>
    (await truthOf(bram)).seats[1].forces.units.find(({ type }) => type === 'armor');
  await select(bram, 'Your units', 'Armor');
  await bram.tapHex(grid, (await raider()).hex, post);
  while ((await raider()).hex !== post) await play();
  await expect(dispatchOf(ada)).not.toContainText('Wire cut');

  await inDiplomacy(bram, () => bram.press('Declare war'));
  await select(bram, 'Your units', 'Armor');
  await bram.tapHex(grid, post, victim);
  await expect(bram.selection).toContainText('Attacking');
  await play();
  await expect(dispatchOf(ada)).toContainText('Under attack');
  await expect(dispatchOf(ada)).toContainText('Wire cut');
  await inDiplomacy(ada, (panel) => expect(panel).toContainText('Allied'));
  await playUntilTold(ada, /Bram has declared war/);
  await inDiplomacy(ada, (panel) => expect(panel).toContainText('At war'));

  await ada.concede();
  await bram.press('Commit orders');
  turn++;
  expect(await awaitTurn()).toEqual(['over', 'over']);
  expect(await ada.finalHash()).toBe(await bram.finalHash());
});
