import type { Camera } from './camera.ts';
import { GroundCache } from './ground-cache.ts';
import { drawLayers, type Content } from './layers.ts';
import type { Pen } from './pen.ts';
import { Stamps } from './stamps.ts';

/** A frame later than this, as in a tab that was hidden, counts as only this late. */
const LONGEST_FRAME_MS = 100;

/** Draws a scene on a canvas, and only when something has changed. */
export class Renderer {
  private readonly ground = new GroundCache();
  private readonly stamps = new Stamps();
  private content: Content | undefined;
  private request: number | undefined;
  private lastFrameMs: number | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
    private readonly onDrawn: () => void,
  ) {}

  show(content: Content): void {
    this.content = content;
    this.redraw();
  }

  redraw(): void {
    this.request ??= requestAnimationFrame((nowMs) => {
      this.request = undefined;
      const elapsedMs = Math.min(nowMs - (this.lastFrameMs ?? nowMs), LONGEST_FRAME_MS);
      const gliding = this.camera.advance(elapsedMs);
      this.lastFrameMs = gliding ? nowMs : undefined;
      const pen = this.canvas.getContext('2d', { alpha: false });
      const isFinished = !pen || !this.content || this.draw(pen, this.content);
      this.onDrawn();
      if (gliding || !isFinished) this.redraw();
    });
  }

  /** Says whether the picture is finished, or wants another frame. */
  private draw(pen: Pen, content: Content): boolean {
    const { canvas, camera } = this;
    const width = Math.round(camera.width * devicePixelRatio);
    const height = Math.round(camera.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });

    const { visible, zoom } = camera;
    const scale = zoom * devicePixelRatio;
    pen.resetTransform();
    const isFinished = this.ground.draw(pen, content.scene, content.look, visible, scale);
    pen.setTransform(scale, 0, 0, scale, -visible.left * scale, -visible.top * scale);
    this.stamps.prepare(content.look, scale);
    drawLayers(pen, this.stamps, content, camera);
    return isFinished;
  }
}
