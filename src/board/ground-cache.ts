import type { Hex } from '#core/grid.ts';
import { HEX_RADIUS, hexesIn, widen, type Box } from './geometry.ts';
import { paintGround } from './ground.ts';
import type { Look } from './livery.ts';
import type { Pen } from './pen.ts';
import type { Scene } from './scene.ts';

const CHUNK_PIXELS = 512;
/** Chunks are a megabyte each. This many cover a large, dense screen twice over. */
const MAX_CHUNKS = 120;
/** How far a hex's coast and peaks spill beyond its centre. */
const SPILL = 3 * HEX_RADIUS;

interface Chunk {
  readonly canvas: HTMLCanvasElement;
  readonly hexes: readonly Hex[];
  /** The tiles of those hexes as they were painted. */
  painted: readonly number[];
}

/** The ground, painted in square chunks and kept until their tiles or the zoom change. */
export class GroundCache {
  /** In order of use, oldest first. */
  private readonly chunks = new Map<string, Chunk>();
  private look: Look | undefined;

  /** Draws in screen pixels, where the map's `visible` box starts at the origin. */
  draw(pen: Pen, scene: Scene, look: Look, visible: Box, pixelsPerUnit: number): void {
    if (look !== this.look) this.chunks.clear();
    this.look = look;
    // Painted at a few fixed scales, so that a pinch does not repaint on every frame.
    const scale = 2 ** (Math.ceil(Math.log2(pixelsPerUnit) * 2 - 0.01) / 2);
    const side = CHUNK_PIXELS / scale;
    // Whole pixels, or seams would show between chunks.
    const screenX = (column: number): number =>
      Math.round((column * side - visible.left) * pixelsPerUnit);
    const screenY = (row: number): number => Math.round((row * side - visible.top) * pixelsPerUnit);

    for (let row = Math.floor(visible.top / side); row * side < visible.bottom; row++) {
      for (let column = Math.floor(visible.left / side); column * side < visible.right; column++) {
        const [left, top] = [column * side, row * side];
        const box = { left, top, right: left + side, bottom: top + side };
        const canvas = this.chunk(`${scale}/${column}/${row}`, scene, look, box, scale);
        const [x, y] = [screenX(column), screenY(row)];
        pen.drawImage(canvas, x, y, screenX(column + 1) - x, screenY(row + 1) - y);
      }
    }
    for (const key of [...this.chunks.keys()].slice(0, -MAX_CHUNKS)) this.chunks.delete(key);
  }

  private chunk(
    key: string,
    { grid, tiles }: Scene,
    look: Look,
    box: Box,
    scale: number,
  ): HTMLCanvasElement {
    const kept = this.chunks.get(key);
    const chunk = kept ?? {
      canvas: document.createElement('canvas'),
      hexes: hexesIn(grid, widen(box, SPILL)),
      painted: [],
    };
    this.chunks.delete(key);
    this.chunks.set(key, chunk);
    const { canvas, hexes, painted } = chunk;
    if (kept && hexes.every((hex, index) => tiles[hex] === painted[index])) return canvas;

    chunk.painted = hexes.map((hex) => tiles[hex]);
    canvas.width = canvas.height = CHUNK_PIXELS;
    const pen = canvas.getContext('2d', { alpha: false });
    if (!pen) return canvas;
    pen.fillStyle = look.chart.table;
    pen.fillRect(0, 0, CHUNK_PIXELS, CHUNK_PIXELS);
    pen.setTransform(scale, 0, 0, scale, -box.left * scale, -box.top * scale);
    paintGround(pen, grid, tiles, hexes, look);
    return canvas;
  }
}
