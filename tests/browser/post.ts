import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';

export const filesOf = ({ page }) => page.getByRole('region', { name: 'Files' });

/** Presses a button that saves a file, and returns the file as a picker takes it. */
export async function saved(player, button = 'Download') {
  const [download] = await Promise.all([
    player.page.waitForEvent('download'),
    player.press(button),
  ]);
  const buffer = await readFile(await download.path());
  return { name: download.suggestedFilename(), mimeType: 'application/octet-stream', buffer };
}

/** Presses Copy, and returns what was copied. Browsers here share one clipboard, so it is not read. */
export async function copied(player) {
  await player.page.evaluate(() => {
    const { document } = globalThis;
    const note = () => (globalThis.copied = document.activeElement.value);
    document.addEventListener('copy', note, { once: true });
  });
  await player.press('Copy');
  return player.page.evaluate('copied');
}

export async function pick(player, ...files) {
  const [chooser] = await Promise.all([
    player.page.waitForEvent('filechooser'),
    player.press('Choose files'),
  ]);
  await chooser.setFiles(files);
}

/** Pastes text, or drops files, on whatever screen is showing. */
export async function bring({ page }, what) {
  const files = typeof what === 'string' ? [] : what.map(({ name, buffer }) => [name, [...buffer]]);
  await page.evaluate(
    ([text, files]) => {
      const { ClipboardEvent, DataTransfer, document, DragEvent } = globalThis;
      const data = new DataTransfer();
      if (text) data.setData('text/plain', text);
      for (const [name, bytes] of files) data.items.add(new File([Uint8Array.from(bytes)], name));
      const event = text
        ? new ClipboardEvent('paste', { bubbles: true, clipboardData: data })
        : new DragEvent('drop', { bubbles: true, dataTransfer: data });
      document.body.dispatchEvent(event);
    },
    [files.length === 0 && what, files],
  );
}

/** Makes a game by file, and commits the closer's first orders. */
export async function startByFile(closer, url, friends) {
  await closer.arrive(url);
  await closer.press('Play by file');
  for (const [index, name] of friends.entries()) {
    const field = closer.page.getByRole('textbox', { name: `Player ${index + 2}` });
    if (index > 0 && !(await field.isVisible())) await closer.press('Add a player');
    await field.fill(name);
  }
  await closer.press('Start game');
  await closer.press('Commit orders');
  await expect(filesOf(closer)).toContainText('Send the sign-in file to');
}
