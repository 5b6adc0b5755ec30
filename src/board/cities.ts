import type { KnownCity } from '#core/view/knowledge.ts';
import type { Point } from './geometry.ts';
import { CITY, type Glyph } from './glyphs.ts';
import { PLATE_DROP } from './layout.ts';
import type { Livery } from './livery.ts';
import { CREAM, DANGER, FIGURE_FONT, INK, LABEL_FONT } from './palette.ts';
import { at, fill, inBox, label, lozenge, shape, stroke, widthOf, type Pen } from './pen.ts';
import { drawGlyph } from './pieces.ts';

const CITY_SIZE = 46;
const NAME_FONT = `700 12.5px ${LABEL_FONT}`;
const PLATE_HEIGHT = 15;
const BADGE_ROOM = 11;
const WORK_ROOM = 26;
/** Below this the plates would hide the map, and be too small to read. */
export const LEAST_ZOOM_FOR_NAMES = 0.45;

/** What a city of the player's own is building. */
export interface Work {
  readonly type: Glyph;
  /** Null while something stops it. */
  readonly turns: number | null;
}

export function drawCity(pen: Pen, { colour }: Livery): void {
  inBox(pen, { x: -2, y: -5 }, CITY_SIZE, () => {
    fill(pen, shape('M-6 88A56 12 0 1 0 106 88A56 12 0 1 0-6 88Z'), '#3a321c38');
    fill(pen, shape(CITY.walls), '#f6edd5');
    stroke(pen, shape(CITY.walls), INK, 3);
    fill(pen, shape(CITY.roofs), colour);
    stroke(pen, shape(CITY.roofs), INK, 3);
    fill(pen, shape(CITY.openings), INK);
  });
}

/** A city's name, with its owner's shape or else its work. It keeps its size as the map shrinks, up to a point. */
export function drawPlate(
  pen: Pen,
  centre: Point,
  { owner, ...city }: KnownCity,
  { face, ink, badge }: Livery,
  work: Work | undefined,
  zoom: number,
): void {
  const name = city.forgotten ? `${city.name}?` : city.name;
  const nameWidth = widthOf(pen, name, NAME_FONT) + 10;
  const [before, after] = work ? [0, WORK_ROOM] : [owner === null ? 0 : BADGE_ROOM, 0];
  const width = before + nameWidth + after;
  const scale = Math.min(1.35, Math.max(1, 0.9 / zoom));
  at(pen, { x: centre.x, y: centre.y + PLATE_DROP }, scale, () => {
    const plate = lozenge(width, PLATE_HEIGHT);
    stroke(pen, plate, INK, 2);
    fill(pen, plate, face);
    at(pen, { x: (before - after) / 2, y: 0 }, 1, () => label(pen, name, NAME_FONT, ink));
    if (before) inBox(pen, { x: 8.5 - width / 2, y: 0 }, 8, () => fill(pen, shape(badge), ink));
    if (work) at(pen, { x: (width - after) / 2, y: 0 }, 1, () => drawWork(pen, work));
  });
}

function drawWork(pen: Pen, { type, turns }: Work): void {
  const [face, ink] = turns === null ? [DANGER, CREAM] : [CREAM, INK];
  fill(pen, lozenge(WORK_ROOM, PLATE_HEIGHT), face);
  drawGlyph(pen, type, { x: -4.5, y: -0.3 }, 12, ink);
  at(pen, { x: 6.5, y: 0 }, 1, () =>
    label(pen, String(turns ?? '!'), `700 10px ${FIGURE_FONT}`, ink),
  );
}
