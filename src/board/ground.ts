import type { Grid, Hex } from '#core/grid.ts';
import { Terrain } from '#core/terrain.ts';
import { addBorder, addPolygon, centreOf, cornersOf, between, type Point } from './geometry.ts';
import { liveryOf, PAPER } from './palette.ts';
import { fill, stroke, type Pen } from './pen.ts';
import { drawRelief, wobble } from './relief.ts';
import { isLand, isTileInSight, ownerOf, terrainOf } from './tiles.ts';

const SEA = '#79aebb';
const LAND = '#c9cf8c';
const WASHES = [
  [Terrain.Forest, '#a5bb77'],
  [Terrain.Hills, '#cfc585'],
  [Terrain.Mountains, '#bab28e'],
] as const;

/** Bands round the land, from the deep water inwards: colour and width. */
const COAST = [
  ['#88bac3', 40],
  ['#9cc8cb', 24],
  ['#bfdcd5', 12],
  ['#5d6a55', 4.5],
  ['#ece0ae', 2.5],
] as const;

/** Paints all that stays still on some hexes: sea, land, territory, and the fog over them. */
export function paintGround(pen: Pen, grid: Grid, tiles: Uint8Array, hexes: readonly Hex[]): void {
  const where = (test: (tile: number) => boolean): Hex[] => hexes.filter((hex) => test(tiles[hex]));
  const isKnown = (tile: number): boolean => terrainOf(tile) !== Terrain.Unknown;
  const known = where(isKnown);
  const knownArea = outline(grid, known, ragged);

  pen.save();
  pen.clip(knownArea);
  fill(pen, knownArea, SEA);
  const land = outline(grid, where(isLand), ragged);
  for (const [colour, width] of COAST) stroke(pen, land, colour, width);
  fill(pen, land, LAND);
  for (const [terrain, colour] of WASHES) {
    const washed = where((tile) => terrainOf(tile) === terrain);
    fill(pen, outline(grid, washed, ragged), colour);
  }
  stroke(pen, outline(grid, known, cornersOf), '#3a321c14', 1);
  paintTerritory(pen, grid, tiles, known);
  for (const hex of known) drawRelief(pen, terrainOf(tiles[hex]), hex, centreOf(grid, hex));
  const remembered = where((tile) => isKnown(tile) && !isTileInSight(tile));
  fill(pen, outline(grid, remembered, ragged), '#b5a68280');
  pen.restore();

  // The chart fades into blank paper, on which only the surveyor's grid is ruled.
  const edge = new Path2D();
  for (const hex of known) addBorder(edge, grid, hex, (beside) => !isKnown(tiles[beside]));
  for (const width of [26, 20, 14, 9]) stroke(pen, edge, `${PAPER}70`, width);
  const blank = where((tile) => !isKnown(tile));
  stroke(pen, outline(grid, blank, cornersOf), '#8a74451c', 1);
}

function paintTerritory(pen: Pen, grid: Grid, tiles: Uint8Array, hexes: readonly Hex[]): void {
  for (const owner of new Set(hexes.map((hex) => ownerOf(tiles[hex])))) {
    if (owner === null) continue;
    const held = hexes.filter((hex) => ownerOf(tiles[hex]) === owner);
    const isForeign = (hex: Hex): boolean => ownerOf(tiles[hex]) !== owner && isLand(tiles[hex]);
    const border = new Path2D();
    for (const hex of held) addBorder(border, grid, hex, isForeign);
    const { colour } = liveryOf(owner);
    pen.save();
    pen.clip(outline(grid, held, cornersOf));
    fill(pen, outline(grid, held, ragged), `${colour}1f`);
    stroke(pen, border, `${colour}30`, 14);
    stroke(pen, border, `${colour}d0`, 4);
    pen.restore();
  }
}

function outline(grid: Grid, hexes: readonly Hex[], shapeAt: (centre: Point) => Point[]): Path2D {
  const path = new Path2D();
  for (const hex of hexes) addPolygon(path, shapeAt(centreOf(grid, hex)));
  return path;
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
