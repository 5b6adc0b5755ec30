import type { LineKind } from '#core/couriers/rules.ts';
import type { Grid } from '#core/grid.ts';
import { addBorder, between, centreOf, contains, type Box, type Point } from './geometry.ts';
import type { Glyph } from './glyphs.ts';
import { liveryOf, type Look } from './livery.ts';
import { CREAM, DANGER, FIGURE_FONT, HIGHLIGHT, INK } from './palette.ts';
import { at, curve, disc, fill, label, lozenge, shape, stroke, type Pen } from './pen.ts';
import { drawGlyph } from './pieces.ts';
import { drawTag } from './routes.ts';
import type { Signals } from './signals.ts';

const STROKES = {
  runner: { dash: [0.1, 7], colour: `${INK}80`, width: 2.2 },
  post: { dash: [7, 6], colour: '#7a4a1e', width: 3 },
  beacon: { dash: [0.1, 14], colour: '#f08a1c', width: 5.5 },
};

/** The lines home, under everything that stands on the map, inside the edge of what is on time. */
export function drawLines(pen: Pen, grid: Grid, signals: Signals, look: Look, screen: Box): void {
  const edge = new Path2D();
  for (let hex = 0; hex < grid.size; hex++) {
    if (signals.isOnTime(hex) && contains(screen, centreOf(grid, hex)))
      addBorder(edge, grid, hex, (beside) => !signals.isOnTime(beside));
  }
  stroke(pen, edge, `${CREAM}d0`, 3.5);
  pen.setLineDash([4, 5]);
  stroke(pen, edge, `${INK}c0`, 1.5);
  pen.setLineDash([]);
  for (const { from, to, kind, cutAt } of signals.lines) {
    pen.globalAlpha = cutAt === undefined ? 1 : 0.45;
    // What can be cut or tapped is drawn through the very hexes on which it can.
    const hexes = kind === 'wire' || kind === 'beacon' ? grid.line(from, to) : [to];
    drawLine(
      pen,
      kind,
      [from, ...hexes].map((hex) => centreOf(grid, hex)),
    );
  }
  pen.globalAlpha = 1;
  for (const { hex, owner, kind } of signals.seenLines) {
    const { face, ink } = liveryOf(look, owner);
    const { x, y } = centreOf(grid, hex);
    if (kind !== 'runner') drawToken(pen, { x: x - 17, y: y + 12 }, kind, face, ink);
  }
}

function drawLine(pen: Pen, kind: LineKind, points: readonly Point[]): void {
  const path = curve(points);
  if (kind === 'wire') {
    stroke(pen, path, `${CREAM}c0`, 4);
    stroke(pen, path, INK, 1.5);
    points
      .slice(1)
      .forEach((point, index) =>
        at(pen, between(points[index], point, 0.5), 1, () =>
          stroke(pen, shape('M0-4V11M-5-1H5'), INK, 2),
        ),
      );
    return;
  }
  const { dash, colour, width } = STROKES[kind];
  pen.setLineDash(dash);
  if (kind === 'beacon') stroke(pen, path, INK, 7.5);
  stroke(pen, path, colour, width);
  pen.setLineDash([]);
}

/** All that must show over the pieces: works, cuts, envelopes and alarms. */
export function drawSignals(pen: Pen, grid: Grid, signals: Signals, look: Look): void {
  for (const { hex, works = [] } of signals.cities) {
    const { x, y } = centreOf(grid, hex);
    works.forEach((work, index) => {
      const place = { x: x + 15 * (index - (works.length - 1) / 2), y: y - 35 };
      drawToken(pen, place, work, work === 'capital' ? HIGHLIGHT : CREAM, INK);
    });
  }
  for (const hex of signals.alarms) {
    const { x, y } = centreOf(grid, hex);
    drawToken(pen, { x, y: y - 23 }, 'blast', DANGER, CREAM, 9);
  }
  for (const { cutAt } of signals.lines) {
    if (cutAt !== undefined) drawTag(pen, centreOf(grid, cutAt), 'Wire cut', DANGER);
  }
  for (const { at: place, to, arrives } of signals.envelopes) {
    const { face, ink } = liveryOf(look, to);
    drawToken(pen, place, 'envelope', face, ink, 12);
    drawTag(pen, { x: place.x, y: place.y + 8 }, `Arrives turn ${arrives}`, INK);
  }
}

/** A clock, and how many turns old a report is. It draws round the origin, as a piece does. */
export function drawAge(pen: Pen, turns: number): void {
  at(pen, { x: -13, y: -17 }, 1, () => {
    const tag = lozenge(turns > 9 ? 30 : 25, 14);
    fill(pen, tag, CREAM);
    stroke(pen, tag, INK, 1);
    at(pen, { x: turns > 9 ? -8 : -5.5, y: 0 }, 1, () => {
      stroke(pen, disc(4.2), INK, 1.1);
      stroke(pen, shape('M0-2.4V0L1.8 1.2'), INK, 1.1);
    });
    at(pen, { x: 5, y: 0 }, 1, () => label(pen, String(turns), `700 10px ${FIGURE_FONT}`, INK));
  });
}

function drawToken(
  pen: Pen,
  place: Point,
  glyph: Glyph,
  face: string,
  ink: string,
  radius = 8,
): void {
  at(pen, place, 1, () => {
    fill(pen, disc(radius), face);
    stroke(pen, disc(radius), INK, 1);
  });
  drawGlyph(pen, glyph, place, 1.35 * radius, ink);
}
