import { expect, type Page } from '@playwright/test';
import { CENTRE_HEIGHT } from '#src/board/camera.ts';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
export const LAPTOP = { viewport: { width: 1440, height: 900 } };

/** Someone at a browser. They use only what a person could see and press. */
export class Player {
  page: Page;
  name: string;
  hasTouch: boolean;

  constructor(page, name, { hasTouch = false } = {}) {
    this.hasTouch = hasTouch;
    this.page = page;
    this.name = name;
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  heading(name) {
    return this.page.getByRole('heading', { name, exact: true });
  }

  /** With a finger, if the player has one. */
  press(target) {
    const button = typeof target === 'string' ? this.button(target) : target;
    return this.hasTouch ? button.tap() : button.click();
  }

  get map() {
    return this.page.getByRole('application', { name: 'Map' });
  }

  /** The rows under a heading of the text view, which is opened for them. */
  async listed(heading) {
    await this.press('Units, cities and events');
    return this.page.getByRole('list', { name: heading }).getByRole('button');
  }

  async concede() {
    for (const name of ['Menu', 'Concede', 'Concede the game']) await this.press(name);
  }

  get connection() {
    return this.page.getByRole('status', { name: 'Connection' });
  }

  get selection() {
    return this.page.getByRole('region', { name: 'Selection' });
  }

  standingOf(name) {
    const standings = this.page.getByRole('list', { name: 'Standings' });
    return standings
      .getByRole('listitem')
      .filter({ has: this.page.getByText(name, { exact: true }) });
  }

  async arrive(url) {
    await this.page.goto(url);
    await this.page.getByRole('textbox', { name: 'Your name' }).fill(this.name);
  }

  /** Opens a lobby, and returns its invite link. */
  async host(url) {
    await this.arrive(url);
    await this.button('Play online').click();
    return this.page.getByRole('textbox', { name: 'Invite link' }).inputValue();
  }

  async join(link) {
    await this.arrive(link);
    await this.button('Join').click();
    await expect(this.button('Ready')).toBeEnabled();
  }

  async startSolo(url) {
    await this.arrive(url);
    await this.press('Play solo');
    await this.press('Start game');
    await expect(this.heading('Turn 1')).toBeVisible();
  }

  /** The point on the page so many pixels from the centre of the map. */
  async pointAt(x, y) {
    const { y: top, width, height } = await this.map.boundingBox();
    return { x: width / 2 + x, y: top + height * CENTRE_HEIGHT + y };
  }

  async tap(across, down) {
    const { x, y } = await this.pointAt(across, down);
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async selectCapital() {
    await this.press((await this.listed('Your cities')).first());
    await expect(this.page.getByRole('group', { name: 'Production' })).toBeVisible();
  }

  /** Sends some unit somewhere with a tap, trying other places if the first is sea or is taken. */
  async sendUnit() {
    let attempt = 0;
    await expect(async () => {
      const angle = (attempt++ * 2 * Math.PI * 5) / 12;
      await this.press(this.page.getByRole('button', { name: 'Next unit' }));
      await expect(this.button('More')).toBeVisible({ timeout: 5000 });
      await this.tap(65 * Math.cos(angle), 60 * Math.sin(angle));
      // A unit that has had its order is described once that is stored, and has no buttons.
      await expect(this.selection).toBeVisible({ timeout: 5000 });
      const [panel = ''] = await this.selection.allInnerTexts();
      expect(panel).toMatch(/^(Infantry|Armor) (?!.*More)/s);
    }).toPass({ intervals: [0], timeout: 60_000 });
    await expect(this.selection).toContainText(/Moving to|Attacking|Closing in|There is no way/);
    await expect(this.button('Undo')).toBeEnabled();
  }

  /** Takes the cursor from what is selected, on one hex, to another, and taps there by keyboard. */
  async tapHex(grid, from, to) {
    const [across, down] = [grid.column(to) - grid.column(from), grid.row(to) - grid.row(from)];
    const keys = (count, less, more) => Array(Math.abs(count)).fill(count < 0 ? less : more);
    for (const key of [
      ...keys(across, 'ArrowLeft', 'ArrowRight'),
      ...keys(down, 'ArrowUp', 'ArrowDown'),
      'Enter',
    ])
      await this.map.press(key);
  }

  /** Skips playback until the given turn is open or the game is over, and says which. */
  async awaitTurn(turn) {
    const [open, over] = [this.heading(`Turn ${turn}`), this.heading('Game over')];
    await expect(async () => {
      // Playback may end by itself at any moment, so the press must not wait for the button.
      await this.button('Skip playback').evaluateAll((all) => all.forEach((skip) => skip.click()));
      const reached = (await open.isVisible()) || (await over.isVisible());
      expect(reached && !(await this.button('Skip playback').isVisible())).toBe(true);
    }).toPass({ intervals: [50], timeout: 60_000 });
    return (await over.isVisible()) ? 'over' : 'open';
  }

  async finalHash() {
    const ending = await this.page.getByRole('region', { name: 'Game over' }).innerText();
    return /\b[0-9a-f]{16}\b/.exec(ending)[0];
  }
}
