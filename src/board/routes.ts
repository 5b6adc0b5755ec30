import type { Grid, Hex } from '#core/grid.ts';
import type { Plan } from '#core/view/plan.ts';
import { between, centreOf, gap, type Point } from './geometry.ts';
import { CREAM, DANGER, FIGURE_FONT, INK } from './palette.ts';
import { at, curve, fill, label, lozenge, shape, stroke, widthOf, type Pen } from './pen.ts';
import type { Scene } from './scene.ts';

export const FAINT = 0.75;

/** What a unit chose for itself is fainter than what it was told. */
export function isOrdered({ level, unit }: Plan, isExplained: boolean): boolean {
  return isExplained || level !== 'posture' || unit.posture?.kind === 'advance';
}

/** This turn's steps, and where the whole route ends. */
export function drawRoute(
  pen: Pen,
  { grid, rules }: Scene,
  plan: Plan,
  colour: string,
  isExplained: boolean,
): void {
  const { unit, route, stepsNow, target } = plan;
  if (!route || route.length === 0) return;
  const flies = rules.units[unit.type].domain === 'air';
  const points = [unit.hex, ...(flies ? route.slice(-1) : route)].map((hex) => centreOf(grid, hex));
  pen.save();
  pen.globalAlpha = isOrdered(plan, isExplained) ? 1 : FAINT;
  const now = curve(points.slice(0, stepsNow + 1));
  if (flies) pen.setLineDash([9, 9]);
  stroke(pen, now, CREAM, flies ? 5 : 7);
  stroke(pen, now, colour, flies ? 2.5 : 4);
  pen.setLineDash([]);
  const [last, end] = points.slice(-2);
  if (!target || stepsNow < route.length) drawArrowhead(pen, last, end, colour);
  pen.restore();
}

/** Drawn over the pieces, since an attacker and its target hide the ground between them. */
export function drawAttack(pen: Pen, grid: Grid, { unit, stop, target }: Plan): void {
  if (!target) return;
  const flies = stop === target.hex;
  const [from, to] = [centreOf(grid, flies ? unit.hex : stop), centreOf(grid, target.hex)];
  const length = gap(from, to);
  const start = flies
    ? between(to, from, 40 / length)
    : between(from, to, stop === unit.hex ? 16 / length : 0);
  const end = between(to, from, 19 / length);
  const shaft = curve([start, end]);
  stroke(pen, shaft, CREAM, 8);
  stroke(pen, shaft, DANGER, 5);
  drawArrowhead(pen, from, end, DANGER);
}

/** Tags where plans end: with the turns that the slowest takes, or the damage that all deal. */
export function drawOdds(pen: Pen, grid: Grid, plans: readonly Plan[]): void {
  const journeys = new Map<Hex, number>();
  const blows = new Map<Hex, [least: number, most: number]>();
  for (const { route, turns, target, odds } of plans) {
    const end = route?.at(-1);
    if (end !== undefined && turns > 1) journeys.set(end, Math.max(turns, journeys.get(end) ?? 0));
    if (!target || !odds) continue;
    const [least, most] = blows.get(target.hex) ?? [0, 0];
    blows.set(target.hex, [least + odds.worst.dealt, most + odds.best.dealt]);
  }
  for (const [hex, turns] of journeys) drawTag(pen, centreOf(grid, hex), `${turns} turns`, INK);
  for (const [hex, [least, most]] of blows) {
    const text = least === most ? `${least} damage` : `${least}–${most} damage`;
    drawTag(pen, centreOf(grid, hex), text, DANGER);
  }
}

export function drawTag(pen: Pen, { x, y }: Point, text: string, colour: string): void {
  const font = `700 11.5px ${FIGURE_FONT}`;
  const tag = lozenge(widthOf(pen, text, font) + 12, 17);
  at(pen, { x, y: y - 33 }, 1, () => {
    stroke(pen, tag, CREAM, 3);
    fill(pen, tag, colour);
    fill(pen, shape('M-5 8H5L0 14Z'), colour);
    label(pen, text, font, CREAM);
  });
}

function drawArrowhead(pen: Pen, from: Point, to: Point, colour: string): void {
  const head = shape('M7 0L-7 8L-4 0L-7-8Z');
  at(pen, to, 1, () => {
    pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    stroke(pen, head, CREAM, 3);
    fill(pen, head, colour);
  });
}
