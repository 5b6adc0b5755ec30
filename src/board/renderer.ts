import type { Camera } from './camera.ts';
import { centreOf, contains, HEX_RADIUS, widen, type Point } from './geometry.ts';
import { GroundCache } from './ground-cache.ts';
import { layOut } from './layout.ts';
import {
  drawAttack,
  drawCursor,
  drawIdleFlag,
  drawRallyPoints,
  drawRoute,
  drawSelection,
  type Marks,
} from './marks.ts';
import type { Pen } from './pen.ts';
import { drawCity, drawCityName, drawEffect, drawPiece } from './pieces.ts';
import { contactPiece, type Scene } from './scene.ts';

const GHOST_OPACITY = 0.38;
/** A frame later than this, as in a tab that was hidden, counts as only this late. */
const LONGEST_FRAME_MS = 100;

/** Draws a scene on a canvas, layer by layer, and only when something has changed. */
export class Renderer {
  private readonly ground = new GroundCache();
  private content: { scene: Scene; marks: Marks } | undefined;
  private request: number | undefined;
  private lastFrameMs = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
  ) {}

  show(scene: Scene, marks: Marks): void {
    this.content = { scene, marks };
    this.redraw();
  }

  redraw(): void {
    this.request ??= requestAnimationFrame((nowMs) => {
      this.request = undefined;
      const gliding = this.camera.advance(Math.min(nowMs - this.lastFrameMs, LONGEST_FRAME_MS));
      this.lastFrameMs = nowMs;
      const pen = this.canvas.getContext('2d', { alpha: false });
      if (pen && this.content) this.draw(pen, this.content.scene, this.content.marks);
      if (gliding) this.redraw();
    });
  }

  private draw(pen: Pen, scene: Scene, marks: Marks): void {
    const { canvas, camera } = this;
    const width = Math.round(camera.width * devicePixelRatio);
    const height = Math.round(camera.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });

    const { visible, zoom } = camera;
    const scale = zoom * devicePixelRatio;
    pen.resetTransform();
    this.ground.draw(pen, scene, visible, scale);
    pen.setTransform(scale, 0, 0, scale, -visible.left * scale, -visible.top * scale);

    const { grid, rules } = scene;
    const nearScreen = widen(visible, 2 * HEX_RADIUS);
    const shows = (point: Point): boolean => contains(nearScreen, point);
    const cities = scene.cities.filter(({ hex }) => shows(centreOf(grid, hex)));
    const ghosts = scene.ghosts.map((ghost) => ({
      ...contactPiece(grid, rules, { ...ghost, condition: null }),
      opacity: GHOST_OPACITY,
    }));
    const pieces = [...ghosts, ...scene.pieces.values()].filter(({ at }) => shows(at));

    drawSelection(pen, grid, marks);
    for (const city of cities) drawCity(pen, centreOf(grid, city.hex), city);
    for (const plan of marks.plans) drawRoute(pen, scene, plan, plan.unit.id === marks.unit);
    drawRallyPoints(pen, grid, marks);
    for (const placed of layOut(scene, pieces)) drawPiece(pen, placed, rules.hitPoints);
    for (const city of cities) drawCityName(pen, centreOf(grid, city.hex), city, zoom);
    for (const plan of marks.plans) {
      drawAttack(pen, grid, plan);
      if (plan.idle) drawIdleFlag(pen, centreOf(grid, plan.unit.hex));
    }
    if (marks.cursor !== null) drawCursor(pen, centreOf(grid, marks.cursor));
    for (const effect of scene.effects) drawEffect(pen, effect);
  }
}
