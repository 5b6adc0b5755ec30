import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { test } from './fixtures.ts';
import { PHONE, SIDEWAYS } from './player.ts';

/** Runs in a page: controls too small for a finger, and whether the page is wider than the screen. */
function measure() {
  const { document, innerWidth } = globalThis;
  const small = [...document.querySelectorAll('button, a, input, select, summary')].filter(
    (control) => {
      const { width, height } = control.getBoundingClientRect();
      return control.checkVisibility() && Math.min(width, height) < 43.9;
    },
  );
  const spills = document.documentElement.scrollWidth > innerWidth;
  return [
    ...small.map(({ outerHTML }) => `too small: ${outerHTML}`),
    ...(spills ? ['too wide'] : []),
  ];
}

async function check(screen, { page }) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft([...serious, ...(await page.evaluate(measure))], screen).toEqual([]);
}

for (const [colorScheme, device, paper] of [
  ['light', PHONE, 'rgb(230, 215, 179)'],
  ['dark', SIDEWAYS, 'rgb(21, 30, 36)'],
]) {
  test(`no ${colorScheme} screen has a serious accessibility fault, or a control under 44 px`, async ({
    server,
    newPlayer,
  }) => {
    const host = await newPlayer('Ada', { ...device, colorScheme });
    const guest = await newPlayer('برام <i>', { ...device, colorScheme });
    const visit = async (screen, target, player = host) => {
      await player.press(target);
      await check(screen, player);
    };
    const link = await host.host(server.localUrl);
    await expect(host.page.locator('html')).toHaveCSS('background-color', paper);
    await guest.page.goto(link.slice(0, -5));
    await expect(guest.heading('This invite is not whole')).toBeVisible();
    await check('message', guest);
    await guest.arrive(link);
    await check('invite', guest);
    await guest.press('Join');
    await visit('guest’s lobby', 'Ready', guest);
    await visit('lobby', host.page.getByText('Teams, handicaps'));
    await host.press('Launch game');
    await guest.press('Chat');
    await guest.page.getByRole('textbox', { name: 'Message' }).fill('مرحبا');
    await visit('chat', 'Send', guest);
    await check('map', host);

    await visit('unit', host.page.getByRole('button', { name: 'Next unit' }));
    await visit('more of a unit', 'More');
    await host.selectCapital();
    await check('city', host);
    await visit('text view', 'Units, cities and events');
    await host.press('Close');
    await visit('waiting', 'Commit orders');
    const late = await newPlayer('Cy', { ...device, colorScheme });
    await late.arrive(link);
    await late.press('Join');
    await expect(late.button('I am Ada')).toBeVisible();
    await check('doorway', late);
    await late.press('I am Ada');
    await expect(host.button('Refuse')).toBeVisible();
    await check('claim', host);
    await host.press('Refuse');
    await guest.press('Close');
    await guest.press('Commit orders');
    await host.awaitTurn(2);
    await check('dispatch', host);
    // Playback goes by animation frames, so without them it stays up to be looked at.
    await host.page.evaluate('frame = requestAnimationFrame; requestAnimationFrame = () => 0; 0');
    await visit('playback', host.page.getByRole('button', { name: /^Watch again/ }));
    await host.button('Skip playback').dispatchEvent('click');
    await host.page.reload();
    await visit('menu', 'Menu');
    await host.press('Players and connection');
    await visit('players', 'Invite someone');
    await host.press('Close');
    await host.press('Menu');
    await visit('rules in a game', 'How to play');
    await host.press(host.button('Close').last());
    await visit('question', 'Concede');
    await host.press('Concede the game');
    await guest.awaitTurn(2);
    await guest.press('Commit orders');
    await expect(host.page.getByRole('img', { name: /Ada peaked at/ })).toBeAttached();
    await check('end', host);
    await visit('replay', 'Watch replay');
    await host.press('Close replay');
    await host.press('Home');
    await expect(host.heading('Your games')).toBeVisible();
    await check('home', host);
    await visit('how to play', 'How to play');
    await host.press('Home');
    await visit('code', 'Join with a code');
    await host.press('Back');
    await host.press('Hot seat');
    await visit('setup', 'Add a player');
    await host.press('Start game');
    await expect(host.button('I am Ada')).toBeVisible();
    await check('hand-off', host);
  });
}
