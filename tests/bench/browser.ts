import { chromium } from '@playwright/test';

import config from '../../playwright.config.js';
import { LAPTOP, Player } from '../browser/player.ts';
import { serve } from '../command.ts';
import { benchBoard } from './board.ts';
import { Figures } from './figures.ts';
import { benchSaved } from './saved.ts';
import { benchTable } from './table.ts';

/** All that is fetched up to the first turn of a solo game, with whatever comes later held back. */
async function benchDownload(figures, newPlayer, url) {
  const player = await newPlayer('Ada');
  const sizes = new Map();
  await player.page.context().route(/later-screens/, () => {});
  player.page
    .context()
    .on('response', (response) =>
      sizes.set(response.url(), Number(response.headers()['content-length']) / 1000),
    );
  await player.startSolo(url);
  const total = (isCounted) =>
    [...sizes].reduce((sum, [url, kb]) => sum + (isCounted(url) ? kb : 0), 0);
  // Text is shown in a stand-in until the typeface arrives.
  figures.add(
    'downloadKb',
    total((url) => !url.endsWith('woff2')),
  );
  figures.add(
    'typefaceKb',
    total((url) => url.endsWith('woff2')),
  );
}

/** The built app in Chromium, with no GPU, at the size of a laptop. */
export async function benchBrowser(seeds) {
  const server = await serve();
  const { executablePath, args } = config.use.launchOptions;
  const browser = await chromium.launch({ executablePath, args: [...args, '--disable-gpu'] });
  const newPlayer = async (name, device = LAPTOP) => {
    const options = { ...device, serviceWorkers: 'block', permissions: ['microphone'] };
    return new Player(await (await browser.newContext(options)).newPage(), name);
  };
  const figures = new Figures();
  for (const part of [benchDownload, benchTable, benchSaved, benchBoard]) {
    await part(figures, newPlayer, server.localUrl, seeds);
    for (const context of browser.contexts()) await context.close();
  }
  await Promise.all([browser.close(), server.stop()]);
  return { browser: figures.medians };
}
