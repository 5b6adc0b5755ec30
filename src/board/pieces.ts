import type { KnownCity } from '#core/view/knowledge.ts';
import { between, type Point } from './geometry.ts';
import { CITY, glyphFor, GLYPHS, HULL } from './glyphs.ts';
import type { Placed } from './layout.ts';
import { CREAM, DANGER, HIGHLIGHT, INK, LABEL_FONT, liveryOf } from './palette.ts';
import { at, fill, label, shape, stroke, type Pen } from './pen.ts';
import type { Effect } from './scene.ts';

const BADGE_SIZE = 37;
const CITY_SIZE = 50;

/** Draws a path made for a box 100 across, centred on a point. */
function inBox(pen: Pen, centre: Point, size: number, draw: () => void): void {
  at(pen, { x: centre.x - size / 2, y: centre.y - size / 2 }, size / 100, draw);
}

export function drawCity(pen: Pen, centre: Point, { owner }: KnownCity): void {
  inBox(pen, { x: centre.x, y: centre.y - 5 }, CITY_SIZE, () => {
    fill(pen, shape('M-6 88A56 12 0 1 0 106 88A56 12 0 1 0-6 88Z'), '#3a321c38');
    fill(pen, shape(CITY.walls), '#f6edd5');
    stroke(pen, shape(CITY.walls), INK, 3);
    fill(pen, shape(CITY.roofs), owner === null ? '#a39880' : liveryOf(owner).colour);
    stroke(pen, shape(CITY.roofs), INK, 3);
    fill(pen, shape(CITY.openings), INK);
  });
}

/** Names keep their size on screen as the map shrinks, up to a point. */
export function drawCityName(pen: Pen, centre: Point, city: KnownCity, zoom: number): void {
  const colour = city.owner === null ? INK : liveryOf(city.owner).colour;
  at(pen, { x: centre.x, y: centre.y + 30 }, Math.min(1.4, Math.max(1, 1 / zoom)), () =>
    label(pen, city.name, `700 13px ${LABEL_FONT}`, colour, CREAM),
  );
}

export function drawPiece(
  pen: Pen,
  { piece, centre, scale, afloat }: Placed,
  fullHitPoints: number,
): void {
  const { colour, badge } = liveryOf(piece.owner);
  inBox(pen, centre, BADGE_SIZE * scale, () => {
    pen.globalAlpha = piece.opacity;
    at(pen, { x: 2, y: 9 }, 1, () => fill(pen, shape(badge), '#2c241955'));
    stroke(pen, shape(badge), INK, 13);
    stroke(pen, shape(badge), CREAM, 8);
    fill(pen, shape(badge), colour);
    inBox(pen, { x: 50, y: 48 }, 70, () =>
      fill(pen, shape(GLYPHS[glyphFor(piece.type, piece.domain)]), CREAM, 'evenodd'),
    );
    if (piece.dugIn) drawSandbags(pen);
    if (afloat) {
      fill(pen, shape(HULL), '#8a5a33');
      stroke(pen, shape(HULL), INK, 4);
    }
    if (piece.hitPoints !== null && piece.hitPoints < fullHitPoints) {
      drawHitPoints(pen, piece.hitPoints, fullHitPoints);
    }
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

function drawHitPoints(pen: Pen, hitPoints: number, full: number): void {
  const disc = shape('M-7.5 0a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0Z');
  const colour = hitPoints * 3 <= full ? DANGER : INK;
  at(pen, { x: 92, y: 8 }, 3, () => {
    fill(pen, disc, colour);
    stroke(pen, disc, CREAM, 1.2);
    label(pen, String(hitPoints), '700 11px system-ui, sans-serif', CREAM, 'transparent');
  });
}

export function drawEffect(pen: Pen, effect: Effect): void {
  const { progress } = effect;
  if (effect.kind === 'capture') {
    const ring = new Path2D();
    ring.arc(effect.at.x, effect.at.y, 22 + 50 * progress, 0, 2 * Math.PI);
    return stroke(pen, ring, liveryOf(effect.owner).colour, 9 * (1 - progress) + 0.01);
  }
  const flight = Math.min(1, progress / 0.3);
  if (effect.from && flight < 1) {
    const tail = between(effect.from, effect.at, Math.max(0, flight - 0.35));
    const head = between(effect.from, effect.at, flight);
    const tracer = new Path2D(`M${tail.x} ${tail.y}L${head.x} ${head.y}`);
    stroke(pen, tracer, DANGER, 6);
    stroke(pen, tracer, HIGHLIGHT, 3);
  }
  if (flight < 1) return;
  const after = (progress - 0.3) / 0.7;
  const burst = shape(
    'M0-20L5-8L17-13L10-2L21 6L8 7L8 20L-1 10L-12 18L-9 5L-21 0L-9-5L-12-17L-3-9Z',
  );
  at(pen, effect.at, 0.7 + after, () => {
    pen.globalAlpha = Math.max(0, 1 - 1.8 * after);
    fill(pen, burst, HIGHLIGHT);
    stroke(pen, burst, DANGER, 2);
  });
  if (effect.damage === null) return;
  at(pen, { x: effect.at.x, y: effect.at.y - 16 - 18 * after }, 1, () =>
    label(pen, `−${effect.damage ?? 0}`, '800 20px system-ui, sans-serif', DANGER, CREAM),
  );
}
