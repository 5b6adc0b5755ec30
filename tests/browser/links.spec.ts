import { expect } from '@playwright/test';
import { build } from 'vite';
import { forbidDirectRoutes, test } from './fixtures.ts';

/** The suite's script is slipped in by the test, which a service worker would get in the way of. */
const BENCH = { serviceWorkers: 'block' };

let bundle;
test.beforeAll(async () => {
  const lib = { entry: 'tests/browser/links/suite.ts', formats: ['es'] };
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { lib, write: false, minify: false },
  });
  bundle = output[0].code;
});

async function runSuite({ page }, server, kind) {
  await page.goto(server.localUrl);
  await page.route('**/suite.js', (route) =>
    route.fulfill({ body: bundle, contentType: 'text/javascript' }),
  );
  const names = await page.evaluate(`import('./suite.js').then(() => Object.keys(suite))`);
  for (const name of names) {
    const result = await test.step(name, () =>
      page.evaluate(([name, kind]) => globalThis.suite[name](kind), [name, kind]),
    );
    if (result) expect.soft(result[0], name).toEqual(result[1]);
  }
}

for (const kind of ['memory', 'relay', 'direct']) {
  test(`a ${kind} link passes the suite`, async ({ server, newPlayer }) => {
    await runSuite(await newPlayer('Tester', BENCH), server, kind);
  });
}

test('a link through TURN passes the suite', async ({ turn, newPlayer }) => {
  const player = await newPlayer('Tester', BENCH, turn);
  await player.page.addInitScript(forbidDirectRoutes);
  await runSuite(player, turn.server, 'turn');
});
