import { expect } from '@playwright/test';
import { hashState } from '#core/hash.ts';
import { startingPosition } from '#p2p/log/position.ts';
import { applyTurn } from '#p2p/log/turn.ts';
import { launch, storedLog, test } from './fixtures.ts';
import { LAPTOP, PHONE } from './player.ts';

/** Both players give orders on the board in the opening turns, and then fight on, or leave the bots to finish. */
async function playToTheEnd(players, concedeOnTurn) {
  for (let turn = 1; ; turn++) {
    const stages = await Promise.all(players.map((player) => player.awaitTurn(turn)));
    if (stages.includes('over')) break;
    const inPlay = [];
    for (const player of players) {
      if (await player.button('Commit orders').isVisible()) inPlay.push(player);
    }
    // With both of them out, the bots finish by themselves.
    if (inPlay.length === 0) break;
    if (turn <= 3) await Promise.all(inPlay.map((player) => player.sendUnit()));
    for (const player of inPlay)
      await (turn === concedeOnTurn ? player.concede() : player.button('Commit orders').click());
  }
  for (const player of players) await expect(player.heading('Game over')).toBeVisible();
}

async function expectOneResult(host, guest) {
  const hash = await host.finalHash();
  expect(await guest.finalHash()).toBe(hash);

  const { genesis, turns } = await storedLog(guest);
  expect(await storedLog(host)).toEqual({ genesis, turns });
  for (const seat of [0, 1]) {
    const tasks = turns
      .flatMap(({ journals }) => journals[seat].orders)
      .filter(({ kind }) => kind === 'task');
    expect(tasks.length).toBeGreaterThanOrEqual(3);
  }
  const end = turns.reduce(
    (position, record) => applyTurn(position, record).value.after,
    startingPosition(genesis),
  );
  expect(end.state.outcome.placings).toContain(1);
  expect(hashState(end.state)).toBe(hash);
}

/** How many messages have come in over this page's data channels that are still open. */
function dataChannelMessages({ page }) {
  return page.evaluate(async () => {
    const open = [...globalThis.connections].filter(
      ({ connectionState }) => connectionState === 'connected',
    );
    const reports = await Promise.all(open.map((connection) => connection.getStats()));
    const channels = reports
      .flatMap((report) => [...report.values()])
      .filter(({ type }) => type === 'data-channel');
    return channels.reduce((sum, { messagesReceived }) => sum + messagesReceived, 0);
  });
}

test('two friends play a whole game over WebRTC, and end on one hash', async ({
  server,
  newPlayer,
}) => {
  const [host, guest] = [await newPlayer('Ada', LAPTOP), await newPlayer('Bram', PHONE)];
  await launch(host, guest, server.localUrl);
  await expect(host.connection).toContainText('You are hosting');
  await expect(guest.connection).toHaveText('Connected');
  await playToTheEnd([host, guest]);
  await expectOneResult(host, guest);
  expect(await dataChannelMessages(guest)).toBeGreaterThan(0);

  // The fixture judges the hosts contacted. These show that it saw every way of contacting one.
  expect(host.urls).toEqual(
    expect.arrayContaining(
      [/\/topics$/, /\/peerjs\?/, /settings\.json$/, /\/sw\.js$/].map((url) =>
        expect.stringMatching(url),
      ),
    ),
  );
  expect(host.iceServers.length).toBeGreaterThanOrEqual(1);
});

test('the same with two bots, from a plain-HTTP LAN address', async ({ server, newPlayer }) => {
  test.skip(server.networkUrls.length === 0 && !process.env.CI, 'This computer is on no network.');
  const [host, guest] = [await newPlayer('Ada', PHONE), await newPlayer('Bram', LAPTOP)];
  await launch(host, guest, server.networkUrls[0], 2);
  for (const { page } of [host, guest]) expect(await page.evaluate('isSecureContext')).toBe(false);
  await playToTheEnd([host, guest], 4);
  await expectOneResult(host, guest);
  expect(await dataChannelMessages(guest)).toBeGreaterThan(0);
});
