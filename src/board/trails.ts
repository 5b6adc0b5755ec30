import type { Grid } from '#core/grid.ts';
import { between, centreOf, contains, ORIGIN, type Box, type Point } from './geometry.ts';
import type { Marks } from './marks.ts';
import { CREAM } from './palette.ts';
import { at, disc, fill, type Pen } from './pen.ts';
import { FAINT, isOrdered } from './routes.ts';
import type { Stamps } from './stamps.ts';

/** Where the dots lie along a step, from its middle. */
const DOTS = [-0.4, -0.2, 0, 0.2, 0.4];

interface Step {
  readonly middle: Point;
  readonly span: Point;
  readonly isBold: boolean;
}

const stepsByMarks = new WeakMap<Marks, Step[]>();

/**
 * The dotted steps that units will take on later turns. Each is stamped, and once however many take
 * it: an army's dotted lines would take longer to draw than all the rest of the board.
 */
export function drawTrails(
  pen: Pen,
  stamps: Stamps,
  grid: Grid,
  marks: Marks,
  colour: string,
  area: Box,
): void {
  const steps = stepsByMarks.get(marks) ?? stepsIn(grid, marks);
  stepsByMarks.set(marks, steps);
  for (const step of steps) {
    const { middle, span, isBold } = step;
    if (!contains(area, middle)) continue;
    const key = ['trail', colour, Math.round(span.x), Math.round(span.y), isBold].join();
    stamps.stamp(pen, middle, key, (pen) => drawDots(pen, step, colour));
  }
}

function stepsIn(grid: Grid, { plans, explained }: Marks): Step[] {
  const steps = new Map<number, Step>();
  for (const plan of plans) {
    const hexes = [plan.unit.hex, ...(plan.route ?? [])].slice(plan.stepsNow);
    const isBold = isOrdered(plan, explained.has(plan.unit.id));
    for (let index = 1; index < hexes.length; index++) {
      const ends = hexes.slice(index - 1, index + 1).sort((a, b) => a - b);
      const name = ends[0] * grid.size + ends[1];
      if (steps.has(name) && !isBold) continue;
      const [from, to] = ends.map((hex) => centreOf(grid, hex));
      const span = { x: to.x - from.x, y: to.y - from.y };
      steps.set(name, { middle: between(from, to, 0.5), span, isBold });
    }
  }
  return [...steps.values()];
}

function drawDots(pen: Pen, { span, isBold }: Step, colour: string): void {
  pen.globalAlpha = isBold ? 1 : FAINT;
  for (const along of DOTS) {
    at(pen, between(ORIGIN, span, along), isBold ? 1 : 0.65, () => {
      fill(pen, disc(3.5), CREAM);
      fill(pen, disc(2.25), colour);
    });
  }
}
