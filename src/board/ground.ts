import type { Grid, Hex } from '#core/grid.ts';
import { Terrain } from '#core/terrain.ts';
import { addBorder, addPolygon, between, centreOf, cornersOf, hexAt } from './geometry.ts';
import type { Point } from './geometry.ts';
import { liveryOf, type Look } from './livery.ts';
import { fill, stroke, type Pen } from './pen.ts';
import { drawRelief, wobble } from './relief.ts';
import { frameOf, paintFrame, paintPaper } from './sheet.ts';
import { fogOn, isLand, ownerOf, terrainOf } from './tiles.ts';

/** Further out than this, the grid and the paper's flecks would only be noise. */
const LEAST_FINE_ZOOM = 0.6;
const FOG_OPACITIES = ['80', 'ac', 'd2'];
const SHALLOWS_WIDTHS = [40, 24, 12];

/** Paints all that stays still on some hexes: paper, sea, land, territory, and the fog over them. */
export function paintGround(
  pen: Pen,
  grid: Grid,
  tiles: Uint16Array,
  hexes: readonly Hex[],
  look: Look,
  scale: number,
): void {
  const { chart } = look;
  const isFine = scale / devicePixelRatio >= LEAST_FINE_ZOOM;
  const where = (test: (tile: number) => boolean): Hex[] => hexes.filter((hex) => test(tiles[hex]));
  const isKnown = (tile: number): boolean => terrainOf(tile) !== Terrain.Unknown;
  const known = where(isKnown);
  const knownArea = area(grid, known);

  const blank = where((tile) => !isKnown(tile));
  paintPaper(pen, grid, isFine ? blank : [], chart);
  pen.save();
  pen.clip(frameOf(grid));
  pen.save();
  pen.clip(knownArea);
  fill(pen, knownArea, chart.sea);
  const land = area(grid, where(isLand));
  chart.shallows.forEach((colour, band) => stroke(pen, land, colour, SHALLOWS_WIDTHS[band]));
  stroke(pen, land, '#4d5a48', 4.5);
  stroke(pen, land, '#ece0ae', 2.5);
  fill(pen, land, chart.plains);
  const washes = [
    [Terrain.Forest, chart.forest],
    [Terrain.Hills, chart.hills],
    [Terrain.Mountains, chart.mountains],
  ] as const;
  for (const [terrain, colour] of washes) {
    const washed = where((tile) => terrainOf(tile) === terrain);
    fill(pen, area(grid, washed), colour);
  }
  if (isFine) stroke(pen, outlines(grid, known), '#3a321c14', 1);
  paintTerritory(pen, grid, tiles, known, look, isFine);
  for (const hex of known) drawRelief(pen, terrainOf(tiles[hex]), hex, centreOf(grid, hex));
  FOG_OPACITIES.forEach((opacity, thickness) => {
    const veiled = where((tile) => isKnown(tile) && fogOn(tile) === thickness + 1);
    fill(pen, area(grid, veiled), chart.fog + opacity);
  });
  pen.restore();

  // The chart fades into blank paper, on which only the surveyor's grid is ruled.
  const edge = new Path2D();
  for (const hex of known) addBorder(edge, grid, hex, (beside) => !isKnown(tiles[beside]));
  for (const width of [26, 20, 14, 9]) stroke(pen, edge, `${chart.paper}70`, width);
  if (isFine) stroke(pen, outlines(grid, blank), `${chart.ruling}12`, 1);
  pen.restore();
  paintFrame(pen, grid, chart);
}

function paintTerritory(
  pen: Pen,
  grid: Grid,
  tiles: Uint16Array,
  hexes: readonly Hex[],
  look: Look,
  isFine: boolean,
): void {
  for (const owner of new Set(hexes.map((hex) => ownerOf(tiles[hex])))) {
    if (owner === null) continue;
    const held = hexes.filter((hex) => ownerOf(tiles[hex]) === owner);
    const isForeign = (hex: Hex): boolean => ownerOf(tiles[hex]) !== owner && isLand(tiles[hex]);
    const border = new Path2D();
    for (const hex of held) addBorder(border, grid, hex, isForeign);
    const { colour } = liveryOf(look, owner);
    pen.save();
    pen.clip(outlines(grid, held));
    // From far off, who holds what is the thing to see.
    fill(pen, area(grid, held), `${colour}${isFine ? '2a' : '60'}`);
    stroke(pen, border, `${colour}38`, 15);
    stroke(pen, border, colour, 5);
    pen.restore();
  }
}

function outlines(grid: Grid, hexes: readonly Hex[]): Path2D {
  const path = new Path2D();
  for (const hex of hexes) addPolygon(path, cornersOf(centreOf(grid, hex)));
  return path;
}

/** Hexes as a pen would draw them. Those on the rim run on to the frame. */
function area(grid: Grid, hexes: readonly Hex[]): Path2D {
  const path = new Path2D();
  for (const hex of hexes) {
    const centre = centreOf(grid, hex);
    const beyond = grid.isOnRim(hex) ? placesAround(centre) : [];
    const offMap = beyond.filter((place) => hexAt(grid, place) === undefined);
    for (const place of [centre, ...offMap]) addPolygon(path, ragged(place));
  }
  return path;
}

function placesAround(centre: Point): Point[] {
  return cornersOf(centre).map((corner, index, corners) =>
    between(centre, between(corner, corners[(index + 1) % 6], 0.5), 2),
  );
}

/** A hex with its outline nudged by where it is on the map, so that neighbours still fit. */
function ragged(centre: Point): Point[] {
  const corners = cornersOf(centre);
  return corners
    .flatMap((corner, index) => [corner, between(corner, corners[(index + 1) % 6], 0.5)])
    .map(({ x, y }) => {
      const [across, down] = [Math.round(x + 0.01), Math.round(y + 0.01)];
      return { x: x + 4 * wobble(across, down), y: y + 4 * wobble(down, across) };
    });
}
