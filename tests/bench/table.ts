import { range } from '#core/pick.ts';
import { launchAll } from '../browser/fixtures.ts';
import { PHONE } from '../browser/player.ts';
import { percentile } from './figures.ts';
import { awaiting, installStopwatch, pressedAt, timeOrder } from './stopwatch.ts';

const [TURNS, ORDERS_PER_TURN] = [7, 10];

/** A standard game between four browsers, in which the last guest gives orders and commits last. */
export async function benchTable(figures, newPlayer, url) {
  const players = [];
  for (const name of 'ABCD') {
    players.push(await newPlayer(name, { viewport: PHONE.viewport }));
    await players.at(-1).page.addInitScript(installStopwatch);
  }
  await launchAll(players, url);
  const [guest, times] = [players.at(-1), []];
  for (const turn of range(TURNS)) {
    for (let order = 0; order < ORDERS_PER_TURN; order++) {
      await guest.selectCapital();
      const types = guest.page.getByRole('group', { name: 'Production' });
      times.push(await timeOrder(types.getByRole('button', { pressed: false }).first()));
    }
    const arrivals = [];
    for (const player of players) arrivals.push(await awaiting(player, 'button', 'Skip playback'));
    for (const player of players.slice(0, -1)) await player.press('Commit orders');
    await guest.page.waitForTimeout(300);
    await guest.press('Commit orders');
    const starts = await Promise.all(arrivals.map((arrival) => arrival()));
    figures.add('commitToPlaybackMs', Math.max(...starts) - (await pressedAt(guest)));
    for (const player of players) await player.awaitTurn(turn + 2);
  }

  figures.add('ackMs', ...times);
  figures.add('ackMs95', percentile(times, 95));
}
