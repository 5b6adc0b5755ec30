import { range } from '#core/pick.ts';
import { launchAll } from '../browser/fixtures.ts';
import { PHONE } from '../browser/player.ts';
import { percentile } from './figures.ts';
import { awaiting, installStopwatch, pressedAt } from './stopwatch.ts';

const [TURNS, ORDERS_PER_TURN] = [7, 10];

/** A standard game between four browsers, in which the last guest gives orders and commits last. */
export async function benchTable(figures, newPlayer, url) {
  const players = [];
  for (const name of 'ABCD') {
    players.push(await newPlayer(name, { viewport: PHONE.viewport }));
    await players.at(-1).page.addInitScript(installStopwatch);
  }
  await launchAll(players, url);
  const guest = players.at(-1);
  for (const turn of range(TURNS)) {
    for (let order = 0; order < ORDERS_PER_TURN; order++) {
      await guest.selectCapital();
      const types = guest.page.getByRole('group', { name: 'Production' });
      await types.getByRole('button', { pressed: false }).first().click();
    }
    const arrivals = [];
    for (const player of players) arrivals.push(await awaiting(player, 'button', 'Skip playback'));
    for (const player of players) await player.press('Commit orders');
    const times = await Promise.all(arrivals.map((arrival) => arrival()));
    figures.add('commitToPlaybackMs', Math.max(...times) - (await pressedAt(guest)));
    for (const player of players) await player.awaitTurn(turn + 2);
  }
  const times = await guest.page.evaluate(() => globalThis.stopwatch.acknowledgedMs);
  figures.add('ackMs', ...times);
  figures.add('ackMs95', percentile(times, 95));
}
