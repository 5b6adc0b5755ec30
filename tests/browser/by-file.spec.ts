import { expect } from '@playwright/test';
import { test } from './fixtures.ts';
import { LAPTOP, PHONE } from './player.ts';
import { bring, copied, filesOf, pick, saved, startByFile } from './post.ts';

test('three friends play from sign-in to the end by files alone, offline', async ({
  server,
  newPlayer,
}) => {
  const players = await Promise.all(
    [
      ['Ada', LAPTOP],
      ['Bram', PHONE],
      ['Cy', PHONE],
    ].map(([name, device]) => newPlayer(name, device, { losesServer: true })),
  );
  const [ada, bram, cy] = players;
  for (const { page } of players) {
    await page.goto(server.localUrl);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  }
  await server.stop();
  for (const { context } of players) await context.setOffline(true);

  await startByFile(ada, server.localUrl, ['Bram', 'Cy']);
  const signIn = await saved(ada);
  expect(signIn.name).toMatch(/^Every Last City \w{4}, turn 1, from Ada\.elcturn$/);
  await bram.press('Import');
  await pick(bram, { ...signIn, name: 'attachment (1).bin' });
  await bring(cy, [signIn]);
  for (const friend of [bram, cy]) {
    await friend.press(`I am ${friend.name}`);
    await friend.press('Commit orders');
    await expect(filesOf(friend)).toContainText('Send your orders to Ada. They are locked.');
    await expect(friend.button('Orders locked')).toBeDisabled();
  }
  await bring(ada, await copied(bram));
  await expect(filesOf(ada)).toContainText('Waiting for orders from Cy.');
  await bring(ada, [await saved(cy)]);

  await ada.awaitTurn(2);
  await ada.press('Commit orders');
  await expect(filesOf(ada)).toContainText('Send turn 2 to Bram and Cy.');
  const mail = `Hello both,\r\n> ${(await copied(ada)).match(/.{1,70}/g).join('\r\n> ')}`;
  for (const friend of [bram, cy]) {
    await bring(friend, mail);
    await friend.awaitTurn(2);
  }
  await bram.sendUnit();
  for (const friend of [bram, cy]) {
    await friend.concede();
    const message = await copied(friend);
    expect(message.length).toBeLessThanOrEqual(400);
    await ada.page.goto(/http\S+/.exec(message)[0]);
    await expect(ada.page.getByText(`The orders from ${friend.name} are in.`)).toBeVisible();
  }

  expect(await ada.awaitTurn(3)).toBe('over');
  await expect(filesOf(ada)).toContainText('Send the result to Bram and Cy.');
  const result = await saved(ada);
  for (const friend of [bram, cy]) {
    await bring(friend, [result]);
    await friend.awaitTurn(3);
    expect(await friend.finalHash()).toBe(await ada.finalHash());
  }
});

test('files of three games, dropped together, each reach their own; a bad one says why', async ({
  server,
  newPlayer,
}) => {
  const [ada, bram] = [await newPlayer('Ada', LAPTOP), await newPlayer('Bram', PHONE)];
  const files = [];
  for (const friend of ['Bram', 'Cy', 'Dee']) {
    await startByFile(ada, server.localUrl, [friend]);
    if (friend === 'Dee') {
      await ada.press('Players and files');
      await ada.page.getByRole('textbox', { name: 'Passphrase' }).fill('tin hat');
      await ada.press('Lock files');
      await expect(ada.button('Stop locking')).toBeVisible();
      await ada.press('Close');
    }
    files.push(await saved(ada));
  }
  const { buffer } = files[0];
  await bram.page.goto(server.localUrl);
  await bram.press('Import');
  await expect(bram.page.locator('input[type=file]')).not.toHaveAttribute('accept');
  await bring(bram, [
    ...files,
    { name: 'cut', buffer: buffer.subarray(0, -9) },
    { name: 'newer', buffer: Uint8Array.from(buffer).with(6, 200) },
  ]);
  await expect(bram.page.getByRole('alert')).toHaveText([
    /locked with a passphrase/,
    /incomplete/,
    /format 200, and this version reads format 1/,
  ]);
  await expect(bram.button('Update the app')).toBeVisible();
  await bram.page.getByRole('textbox', { name: 'Passphrase' }).fill('tin hat');
  await bram.press('Unlock');
  await expect(bram.page.getByText('The game has been added')).toHaveCount(3);
  await bram.press('Back');
  await expect(bram.page.getByRole('link', { name: /By file, turn 1/ })).toHaveText([
    /Ada, Dee/,
    /Ada, Cy/,
    /Ada, Bram/,
  ]);
});

test('a game is shared as a text file, and the installed app takes what is shared to it or opened with it', async ({
  server,
  newPlayer,
}) => {
  const [ada, bram] = [await newPlayer('Ada', PHONE), await newPlayer('Bram', PHONE)];
  await ada.context.addInitScript(() => {
    navigator.canShare = ({ files }) => files.every(({ name }) => name.endsWith('.txt'));
    navigator.share = async ({ files: [file] }) => (globalThis.shared = await file.text());
  });
  await bram.context.addInitScript(() => {
    const value = { setConsumer: (consumer) => (globalThis.launch = consumer) };
    Object.defineProperty(globalThis, 'launchQueue', { value });
  });
  await startByFile(ada, server.localUrl, ['Bram']);
  await ada.press('Share');
  await expect(filesOf(ada)).toContainText('Waiting for orders from Bram.');
  const text = await ada.page.evaluate('shared');

  await bram.page.goto(server.localUrl);
  await bram.page.waitForFunction(() => navigator.serviceWorker.controller);
  await bram.page.evaluate(async (text) => {
    const { DataTransfer, document } = globalThis;
    const { share_target: target } = await (await fetch('manifest.webmanifest')).json();
    const data = new DataTransfer();
    data.items.add(new File([text], 'turn.txt'));
    const form = Object.assign(document.createElement('form'), target);
    const [{ name }] = target.params.files;
    form.append(
      Object.assign(document.createElement('input'), { type: 'file', name, files: data.files }),
    );
    document.body.appendChild(form).submit();
  }, text);
  await expect(bram.button('I am Bram')).toBeVisible();
  await bram.page.evaluate(
    (text) =>
      globalThis.launch({ files: [{ getFile: async () => new File([text], 'a.elcturn') }] }),
    text,
  );
  await expect(bram.page.getByText('This device already has all of that.')).toBeVisible();
});
