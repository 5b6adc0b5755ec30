import { percentile } from './figures.ts';
import { CROWDED, fileOf, soloTableFor } from './logs.ts';
import { bringIn, timeToOpen } from './saved.ts';

/** Runs in a page: makes a gesture on every frame for so long, and times the frames. */
async function film({ gesture, forMs }) {
  const { document, requestAnimationFrame, PerformanceObserver, PointerEvent, WheelEvent } =
    globalThis;
  const canvas = document.querySelector('.board canvas');
  const at = (x, y) => ({ clientX: 720 + x, clientY: 450 + y, bubbles: true, cancelable: true });
  const gestures = {
    pan: (ms) =>
      new PointerEvent('pointermove', {
        pointerId: 1,
        ...at(700 * Math.sin(ms / 500), 400 * Math.sin(ms / 700)),
      }),
    zoom: (ms) => new WheelEvent('wheel', { deltaY: 12 * Math.cos(ms / 640), ...at(0, 0) }),
  };
  const [framesMs, tasksMs] = [[], [0]];
  new PerformanceObserver((tasks) =>
    tasksMs.push(...tasks.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
  const startMs = await new Promise(requestAnimationFrame);
  for (let lastMs = startMs; lastMs - startMs < forMs;) {
    if (gesture in gestures) canvas.dispatchEvent(gestures[gesture](lastMs - startMs));
    const nowMs = await new Promise(requestAnimationFrame);
    framesMs.push(nowMs - lastMs);
    lastMs = nowMs;
  }
  return { framesMs, longestTaskMs: Math.max(...tasksMs) };
}

/** Runs in a page: how many pictures any canvas copies in a second. */
async function countDrawing() {
  const { prototype } = globalThis.CanvasRenderingContext2D;
  const { drawImage } = prototype;
  let count = 0;
  prototype.drawImage = function (...args) {
    count++;
    drawImage.apply(this, args);
  };
  await new Promise((done) => setTimeout(done, 1000));
  prototype.drawImage = drawImage;
  return count;
}

/** A huge map on which 1,200 units stand, 1,000 of them the player's own or their allies'. */
export async function benchBoard(figures, newPlayer, url, [seed]) {
  const table = soloTableFor(seed, CROWDED, (seat) => (seat < 5 ? 1 : 2));
  const [{ membership }] = table.devices;
  const player = await newPlayer('Ada');
  const { page } = player;
  await bringIn(player, url, fileOf(table, []), membership);
  await timeToOpen(player, url, membership.gameId, 'Turn 1');
  const measure = async (name, gesture, forMs = 4000) => {
    const { framesMs, longestTaskMs } = await page.evaluate(film, { gesture, forMs });
    figures.add(`${name}Fps`, (1000 * framesMs.length) / framesMs.reduce((sum, ms) => sum + ms));
    figures.add(`${name}FrameMs95`, percentile(framesMs, 95));
    figures.add(`${name}TaskOver50Ms`, longestTaskMs);
  };
  const pan = async (name) => {
    await page.mouse.move(720, 450);
    await page.mouse.down();
    await measure(name, 'pan');
    // Held still, so that letting go is no fling.
    await page.waitForTimeout(200);
    await page.mouse.up();
  };
  const settle = () => page.waitForTimeout(2000);

  await settle();
  await pan('pan');
  await measure('zoom', 'zoom');
  await page.mouse.wheel(0, 4000);
  await settle();
  await pan('panZoomedOut');
  await settle();
  figures.add('idleDraws', await page.evaluate(countDrawing));
  for (const turn of [2, 3, 4]) {
    await player.press('Commit orders');
    await measure('playback', 'none', 3000);
    await player.awaitTurn(turn);
  }
}
