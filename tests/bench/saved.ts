import { HUGE, playedOut } from './logs.ts';
import { awaiting, installStopwatch } from './stopwatch.ts';

/** Runs in a page: makes this device the one that holds a seat. */
async function takeSeat({ secretKey, roomSecret, ...membership }) {
  const keys = { secretKey: new Uint8Array(secretKey), roomSecret: new Uint8Array(roomSecret) };
  const opening = globalThis.indexedDB.open('everylastcity');
  await new Promise((done) => (opening.onsuccess = done));
  const writing = opening.result.transaction('saved', 'readwrite');
  writing.objectStore('saved').put({ ...membership, ...keys }, [membership.gameId, 'membership']);
  await new Promise((done) => (writing.oncomplete = done));
}

/** Imports a file, and returns how long that took. */
export async function bringIn(player, url, file, membership) {
  const { page } = player;
  await page.addInitScript(installStopwatch);
  await page.goto(`${url}#/import`);
  const startMs = performance.now();
  const upload = { name: 'game.elcgame', mimeType: 'text/plain', buffer: Buffer.from(file) };
  await page.locator('input[type=file]').setInputFiles(upload);
  await page.getByRole('heading', { name: 'Player 1' }).waitFor();
  const tookMs = performance.now() - startMs;
  const { secretKey, roomSecret } = membership;
  await page.evaluate(takeSeat, {
    ...membership,
    secretKey: [...secretKey],
    roomSecret: [...roomSecret],
  });
  return tookMs;
}

/** From the home screen of a page that has only just loaded. */
export async function timeToOpen(player, url, path, heading) {
  const { page } = player;
  await page.goto('about:blank');
  await page.goto(url, { waitUntil: 'networkidle' });
  const arrival = await awaiting(player, 'h1, h2', heading);
  const startedAt = await page.evaluate((path) => {
    globalThis.location.hash = `#/game/${path}`;
    return globalThis.stopwatch.now();
  }, path);
  return (await arrival()) - startedAt;
}

/** Runs in a page: winds the replay to a turn, and says how long the worker took to show it. */
function seek(turn) {
  const { document, Worker, stopwatch } = globalThis;
  const [startedAt, { postMessage }] = [stopwatch.now(), Worker.prototype];
  return new Promise((resolve) => {
    Worker.prototype.postMessage = function (...args) {
      Worker.prototype.postMessage = postMessage;
      const onDrawn = () => setTimeout(() => resolve(stopwatch.now() - startedAt));
      this.addEventListener(
        'message',
        () => setTimeout(() => globalThis.requestAnimationFrame(onDrawn)),
        { once: true },
      );
      postMessage.apply(this, args);
    };
    const slider = Object.assign(document.querySelector('input[type=range]'), { value: turn });
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  });
}

/** A huge game of 200 turns: brought in, opened before its last turn, and replayed as one seat saw it. */
export async function benchSaved(figures, newPlayer, url, [seed]) {
  const { turns, finished, unfinished, survivor } = playedOut(seed, HUGE);
  const { gameId } = survivor;
  const [player, viewer] = [await newPlayer('Ada'), await newPlayer('Bram')];
  figures.add('hugeTurns', turns);
  figures.add('hugeImportMs', await bringIn(player, url, unfinished, survivor));
  for (let run = 0; run < 5; run++)
    figures.add('hugeOpenMs', await timeToOpen(player, url, gameId, `Turn ${turns}`));
  await player.page.close();

  await bringIn(viewer, url, finished, survivor);
  figures.add('hugeReplayOpenMs', await timeToOpen(viewer, url, `${gameId}/replay`, 'The start'));
  await viewer.press('Pause');
  await viewer.page.getByRole('combobox').selectOption({ index: 1 });
  await viewer.page.getByRole('banner').getByText('saw it').waitFor();
  for (let back = 0; back < 16; back++) {
    await viewer.page.waitForTimeout(300);
    figures.add('hugeSeekMs', await viewer.page.evaluate(seek, turns - 1 - ((7 * back) % 16)));
  }
}
