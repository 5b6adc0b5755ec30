import { ORIGIN, type Point } from './geometry.ts';
import { glyphFor, GLYPHS, HULL, type Glyph } from './glyphs.ts';
import { BADGE_SIZE, type Placed } from './layout.ts';
import type { Livery } from './livery.ts';
import { CREAM, DANGER, FIGURE_FONT, HIGHLIGHT, INK } from './palette.ts';
import { at, disc, fill, inBox, label, shape, stroke, type Pen } from './pen.ts';

export function drawGlyph(pen: Pen, glyph: Glyph, centre: Point, size: number, ink: string): void {
  inBox(pen, centre, size, () => fill(pen, shape(GLYPHS[glyph]), ink, 'evenodd'));
}

/** This and the rest draw round the origin. */
export function drawPiece(pen: Pen, placed: Placed, livery: Livery, isSelected: boolean): void {
  const { piece, scale, afloat } = placed;
  const badge = shape(livery.badge);
  inBox(pen, ORIGIN, BADGE_SIZE * scale, () => {
    at(pen, { x: 2, y: 9 }, 1, () => fill(pen, badge, '#2c241955'));
    stroke(pen, badge, INK, isSelected ? 27 : 15);
    stroke(pen, badge, isSelected ? HIGHLIGHT : livery.rim, isSelected ? 21 : 10);
    fill(pen, badge, livery.face);
    drawGlyph(pen, glyphFor(piece.type, piece.domain), { x: 50, y: 48 }, 70, livery.ink);
    if (piece.dugIn) drawSandbags(pen);
    if (afloat) {
      fill(pen, shape(HULL), '#8a5a33');
      stroke(pen, shape(HULL), INK, 4);
    }
  });
}

/** Where something was last seen: faint, inside a broken line. */
export function drawGhost(pen: Pen, { piece, scale }: Placed, livery: Livery): void {
  const badge = shape(livery.badge);
  inBox(pen, ORIGIN, BADGE_SIZE * scale * 0.9, () => {
    fill(pen, badge, `${CREAM}80`);
    fill(pen, badge, `${livery.colour}50`);
    pen.setLineDash([10, 15]);
    stroke(pen, badge, `${INK}c0`, 5);
    drawGlyph(pen, glyphFor(piece.type, piece.domain), { x: 50, y: 48 }, 66, `${INK}90`);
  });
}

function drawSandbags(pen: Pen): void {
  const bag = shape('M-10-9H10A9 9 0 0 1 10 9H-10A9 9 0 0 1-10-9Z');
  for (const x of [16, 84, 50]) {
    at(pen, { x, y: x === 50 ? 100 : 94 }, 1, () => {
      fill(pen, bag, '#d8bd7e');
      stroke(pen, bag, INK, 3);
    });
  }
}

/** Only the wounded carry a number, ringed by as much of a circle as they have left. */
export function drawHealth(pen: Pen, { scale }: Placed, hitPoints: number, full: number): void {
  const share = hitPoints / full;
  at(pen, { x: 16 * scale, y: -15 * scale }, 1, () => {
    fill(pen, disc(9), INK);
    const ring = new Path2D();
    ring.arc(0, 0, 7.2, -Math.PI / 2, (share * 2 - 0.5) * Math.PI);
    if (share <= 1 / 3) fill(pen, disc(6), DANGER);
    stroke(pen, ring, share > 2 / 3 ? '#8fe0a4' : share > 1 / 3 ? HIGHLIGHT : '#ff8a73', 2);
    label(pen, String(hitPoints), `700 10.5px ${FIGURE_FONT}`, CREAM);
  });
}
