import type { Hex } from '#core/grid.ts';
import { boundsOf, HEX_RADIUS, hexesIn, overlap, widen, type Box } from './geometry.ts';
import { paintGround } from './ground.ts';
import type { Look } from './livery.ts';
import { paintingScale, type Pen } from './pen.ts';
import type { Scene } from './scene.ts';
import { MARGIN, SHADOW } from './sheet.ts';

/** A chunk is no larger than either of these, so that any one is quick to paint. */
const CHUNK_PIXELS = 512;
const CHUNK_UNITS = 512;
/** Chunks are a megabyte at most. This many cover a large, dense screen twice over. */
const MAX_CHUNKS = 160;
/** How far a hex's coast and peaks spill beyond its centre. */
const SPILL = 3 * HEX_RADIUS;

interface Chunk {
  readonly canvas: HTMLCanvasElement;
  readonly box: Box;
  readonly scale: number;
  readonly hexes: readonly Hex[];
  /** The tiles of those hexes as they were painted, and how many paintings there had been. */
  painted?: { tiles: readonly number[]; order: number };
}

/**
 * The ground, painted in square chunks and kept. After a zoom or a change of tiles one chunk is
 * repainted in each frame, and the old ones stand in meanwhile, so that no frame is late.
 */
export class GroundCache {
  /** In order of use, oldest first. */
  private readonly chunks = new Map<string, Chunk>();
  private look: Look | undefined;
  /** The scale at which the screen is wholly painted, or 0 while a new one is being filled in. */
  private settledScale: number | undefined;
  private paintings = 0;

  /** Draws in screen pixels, where `visible` starts at the origin. Says whether it is up to date. */
  draw(pen: Pen, scene: Scene, look: Look, visible: Box, pixelsPerUnit: number): boolean {
    if (look !== this.look) {
      this.chunks.clear();
      [this.look, this.settledScale] = [look, undefined];
    }
    const scale = paintingScale(pixelsPerUnit);
    const sheet = widen(boundsOf(scene.grid), MARGIN);
    const within = (margin: number): Chunk[] =>
      this.covering(scene, overlap(widen(visible, margin), widen(sheet, SHADOW)), scale);
    const [nearby, wanted] = [within(CHUNK_UNITS / 2), within(0)];

    // What a pan uncovers has nothing to stand in for it.
    const isPanning = (this.settledScale ?? scale) === scale;
    const uncovered = isPanning ? wanted.filter(({ painted }) => !painted) : [];
    for (const chunk of uncovered) this.paint(chunk, scene, look);
    const stale = wanted
      .filter(
        ({ hexes, painted }) =>
          hexes.some((hex, i) => scene.tiles[hex] !== painted?.tiles[i]) || !painted,
      )
      .sort((a, b) => (a.painted?.order ?? 0) - (b.painted?.order ?? 0));
    // A frame with nothing else to paint gets ready for the next pan.
    const due = [...stale, ...nearby.filter(({ painted }) => !painted)];
    if (due.length > 0 && uncovered.length === 0) this.paint(due[0], scene, look);
    const isWhole = wanted.every(({ painted }) => painted);
    this.settledScale = isWhole ? scale : 0;

    // Whole pixels, or seams would show between chunks.
    const onScreen = ({ left, top, right, bottom }: Box): [number, number, number, number] => {
      const [x, toX] = [left, right].map((x) => Math.round((x - visible.left) * pixelsPerUnit));
      const [y, toY] = [top, bottom].map((y) => Math.round((y - visible.top) * pixelsPerUnit));
      return [x, y, toX - x, toY - y];
    };
    pen.fillStyle = look.chart.table;
    pen.fillRect(...onScreen(widen(visible, 1)));
    pen.fillStyle = look.chart.paper;
    if (!isWhole) pen.fillRect(...onScreen(sheet));
    for (const { canvas, box, painted } of isWhole ? wanted : this.chunks.values()) {
      if (painted) pen.drawImage(canvas, ...onScreen(box));
    }
    for (const key of [...this.chunks.keys()].slice(0, -Math.max(MAX_CHUNKS, nearby.length)))
      this.chunks.delete(key);
    return due.length === 0;
  }

  private covering({ grid }: Scene, area: Box, scale: number): Chunk[] {
    const side = Math.min(CHUNK_PIXELS, Math.ceil(CHUNK_UNITS * scale)) / scale;
    const chunks: Chunk[] = [];
    for (let row = Math.floor(area.top / side); row * side < area.bottom; row++) {
      for (let column = Math.floor(area.left / side); column * side < area.right; column++) {
        const [key, left, top] = [`${scale}/${column}/${row}`, column * side, row * side];
        const box = { left, top, right: left + side, bottom: top + side };
        const chunk = this.chunks.get(key) ?? {
          canvas: document.createElement('canvas'),
          hexes: hexesIn(grid, widen(box, SPILL)),
          box,
          scale,
        };
        this.chunks.delete(key);
        this.chunks.set(key, chunk);
        chunks.push(chunk);
      }
    }
    return chunks;
  }

  private paint(chunk: Chunk, { grid, tiles }: Scene, look: Look): void {
    const { canvas, box, scale, hexes } = chunk;
    chunk.painted = { tiles: hexes.map((hex) => tiles[hex]), order: ++this.paintings };
    canvas.width = canvas.height = Math.round((box.right - box.left) * scale);
    const pen = canvas.getContext('2d', { alpha: false });
    if (!pen) return;
    pen.fillStyle = look.chart.table;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.setTransform(scale, 0, 0, scale, -box.left * scale, -box.top * scale);
    paintGround(pen, grid, tiles, hexes, look, scale);
  }
}
