import type { Point } from './geometry.ts';
import type { Look } from './livery.ts';
import { paintingScale, type Pen } from './pen.ts';

/** A stamp covers this far each way from its centre, in the map's units. */
const REACH = 30;

/** Small drawings, each painted once for a zoom and then copied: a great army has few kinds of piece. */
export class Stamps {
  private readonly canvases = new Map<string, HTMLCanvasElement>();
  private look: Look | undefined;
  private scale = 1;

  prepare(look: Look, pixelsPerUnit: number): void {
    const scale = paintingScale(pixelsPerUnit);
    if (look !== this.look || scale !== this.scale) this.canvases.clear();
    [this.look, this.scale] = [look, scale];
  }

  /** `paint` draws round the origin, and `key` must name all that it depends on. */
  stamp(pen: Pen, { x, y }: Point, key: string, paint: (pen: Pen) => void): void {
    const canvas = this.canvases.get(key) ?? this.make(paint);
    this.canvases.set(key, canvas);
    const reach = canvas.width / 2 / this.scale;
    pen.drawImage(canvas, x - reach, y - reach, 2 * reach, 2 * reach);
  }

  private make(paint: (pen: Pen) => void): HTMLCanvasElement {
    const half = Math.ceil(REACH * this.scale);
    const canvas = Object.assign(document.createElement('canvas'), {
      width: 2 * half,
      height: 2 * half,
    });
    const pen = canvas.getContext('2d');
    pen?.setTransform(this.scale, 0, 0, this.scale, half, half);
    if (pen) paint(pen);
    return canvas;
  }
}
