import { Terrain } from '#core/terrain.ts';
import { addPolygon, boundsOf, centreOf, cornersOf, HEX_RADIUS, ORIGIN } from './geometry.ts';
import { liveryOf, type Look } from './livery.ts';
import { CREAM, INK } from './palette.ts';
import { at, disc, fill, stroke, type Pen } from './pen.ts';
import type { Scene } from './scene.ts';
import { ownerOf, terrainOf } from './tiles.ts';

/** Paints a whole map small, to fit a canvas's width: its ground, who holds it, and dots for the rest. */
export function paintThumbnail(
  canvas: HTMLCanvasElement,
  { grid, tiles, cities, pieces }: Pick<Scene, 'grid' | 'tiles' | 'cities' | 'pieces'>,
  look: Look,
  widthPixels: number,
): void {
  const { left, top, right, bottom } = boundsOf(grid);
  const scale = (widthPixels * devicePixelRatio) / (right - left);
  canvas.width = (right - left) * scale;
  canvas.height = (bottom - top) * scale;
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const { paper, sea, plains, forest, hills, mountains } = look.chart;
  const colours = [paper, sea, plains, forest, hills, mountains, plains];
  pen.fillStyle = tiles.some((tile) => terrainOf(tile) === Terrain.Unknown) ? paper : sea;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);

  const tile = new Path2D();
  addPolygon(tile, cornersOf(ORIGIN, HEX_RADIUS + 0.6 / scale));
  tiles.forEach((bits, hex) => {
    const [terrain, owner] = [terrainOf(bits), ownerOf(bits)];
    if (terrain === Terrain.Unknown) return;
    at(pen, centreOf(grid, hex), 1, () => {
      fill(pen, tile, colours[terrain]);
      if (owner !== null) fill(pen, tile, `${liveryOf(look, owner).colour}60`);
    });
  });

  const pixel = devicePixelRatio / scale;
  for (const { at: place, owner } of pieces.values()) {
    const colour = owner === null ? INK : liveryOf(look, owner).colour;
    at(pen, place, 1, () => fill(pen, disc(Math.max(16, pixel)), colour));
  }
  for (const { hex, owner } of cities) {
    const colour = owner === null ? CREAM : liveryOf(look, owner).colour;
    at(pen, centreOf(grid, hex), 1, () => drawDot(pen, Math.max(22, 1.6 * pixel), colour));
  }
}

function drawDot(pen: Pen, radius: number, colour: string): void {
  stroke(pen, disc(radius), colour === CREAM ? INK : CREAM, radius * 0.7);
  fill(pen, disc(radius), colour);
}
