// Times joining and changes of host between real browsers on this computer.
import { forbidDirectRoutes, launchAll, test } from '../browser/fixtures.ts';

const RUNS = 5;
const SMALL = { viewport: { width: 390, height: 600 } };

const until = ({ page }, text) =>
  page.waitForFunction((text) => globalThis.document.body.textContent.includes(text), text, {
    polling: 10,
  });

async function measure(name, run) {
  const times = [];
  for (let index = 0; index < RUNS; index++) times.push(await run());
  const [least, median, most] = [0, RUNS >> 1, -1].map((rank) =>
    Math.round(times.toSorted((a, b) => a - b).at(rank)),
  );
  console.log(`${name}: ${median} ms (${least} to ${most})`);
}

async function timed(act, isDone) {
  const startMs = performance.now();
  await Promise.all([act(), isDone()]);
  return performance.now() - startMs;
}

for (const [route, prepare] of [
  ['direct', () => {}],
  ['relay', forbidDirectRoutes],
]) {
  const table = async (newPlayer, names, ownProcess) => {
    const players = [];
    for (const name of names) {
      players.push(
        await newPlayer(name, SMALL, { ownProcess: ownProcess && name === 'A', losesServer: true }),
      );
      await players.at(-1).page.addInitScript(prepare);
    }
    return players;
  };
  const leave = (players) => Promise.all(players.map(({ context }) => context.close()));

  test(`joining, ${route}`, ({ server, newPlayer }) =>
    measure(`Join pressed to seated, ${route}`, async () => {
      const [host, guest] = await table(newPlayer, 'AB');
      await guest.arrive(await host.host(server.localUrl));
      const ms = await timed(
        () => guest.press('Join'),
        () => until(guest, 'B (you)'),
      );
      await leave([host, guest]);
      return ms;
    }));

  for (const how of ['Leave game', 'SIGKILL', 'SIGSTOP']) {
    test(`${how}, ${route}`, ({ server, newPlayer }) =>
      measure(`${how} to all following the new host, ${route}`, async () => {
        const [host, ...rest] = await table(newPlayer, 'ABCD', true);
        await launchAll([host, ...rest], server.localUrl);
        if (how === 'Leave game') for (const name of ['Menu', how]) await host.press(name);
        // Out of step with the pings, so that the death falls anywhere between two.
        await host.page.waitForTimeout(1000 + 1000 * Math.random());
        const ms = await timed(
          () =>
            how === 'Leave game' ? host.button('Leave').dispatchEvent('click') : host.signal(how),
          () => Promise.all(rest.slice(1).map((player) => until(player, 'B is now hosting.'))),
        );
        if (how !== 'SIGKILL') host.signal('SIGKILL');
        await leave(rest);
        return ms;
      }));
  }
}
