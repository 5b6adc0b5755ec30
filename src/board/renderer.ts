import type { Camera } from './camera.ts';
import { drawCity, drawPlate, LEAST_ZOOM_FOR_NAMES } from './cities.ts';
import { drawEffect } from './effects.ts';
import { centreOf, contains, HEX_RADIUS, widen, type Point } from './geometry.ts';
import { GroundCache } from './ground-cache.ts';
import { layOut, type Placed } from './layout.ts';
import { liveryOf, type Look } from './livery.ts';
import { drawCursor, drawIdleFlag, drawRallyPoints, drawSelection, type Marks } from './marks.ts';
import type { Pen } from './pen.ts';
import { drawGhost, drawHealth, drawPiece } from './pieces.ts';
import { drawAttack, drawOdds, drawRoute } from './routes.ts';
import { contactPiece, type Piece, type Scene } from './scene.ts';

/** A frame later than this, as in a tab that was hidden, counts as only this late. */
const LONGEST_FRAME_MS = 100;

interface Content {
  readonly scene: Scene;
  readonly marks: Marks;
  readonly look: Look;
}

/** Draws a scene on a canvas, layer by layer, and only when something has changed. */
export class Renderer {
  private readonly ground = new GroundCache();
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
      if (pen && this.content) this.draw(pen, this.content);
      this.onDrawn();
      if (gliding) this.redraw();
    });
  }

  private draw(pen: Pen, content: Content): void {
    const { canvas, camera } = this;
    const width = Math.round(camera.width * devicePixelRatio);
    const height = Math.round(camera.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });

    const { visible, zoom } = camera;
    const scale = zoom * devicePixelRatio;
    pen.resetTransform();
    this.ground.draw(pen, content.scene, content.look, visible, scale);
    pen.setTransform(scale, 0, 0, scale, -visible.left * scale, -visible.top * scale);
    const nearScreen = widen(visible, 2 * HEX_RADIUS);
    drawLayers(pen, content, zoom, (point) => contains(nearScreen, point));
  }
}

function drawLayers(
  pen: Pen,
  { scene, marks, look }: Content,
  zoom: number,
  shows: (point: Point) => boolean,
): void {
  const { grid, rules } = scene;
  const place = (pieces: [number, Piece][]): Placed[] =>
    layOut(
      scene,
      pieces.filter(([, { at }]) => shows(at)),
    );
  const cities = scene.cities.filter(({ hex }) => shows(centreOf(grid, hex)));
  const ghosts = place(
    scene.ghosts.map((ghost) => [0, contactPiece(grid, rules, { ...ghost, condition: null })]),
  );
  const pieces = place([...scene.pieces]);
  const { colour } = liveryOf(look, marks.seat);

  drawSelection(pen, grid, marks);
  for (const { hex, owner } of cities) drawCity(pen, centreOf(grid, hex), liveryOf(look, owner));
  for (const plan of marks.plans)
    drawRoute(pen, scene, plan, colour, marks.explained.has(plan.unit.id));
  drawRallyPoints(pen, grid, marks, colour);
  for (const ghost of ghosts) drawGhost(pen, ghost, liveryOf(look, ghost.piece.owner));
  for (const placed of pieces) {
    drawPiece(pen, placed, liveryOf(look, placed.piece.owner), marks.units.has(placed.id));
  }
  for (const city of zoom < LEAST_ZOOM_FOR_NAMES ? [] : cities) {
    const [centre, livery] = [centreOf(grid, city.hex), liveryOf(look, city.owner)];
    drawPlate(pen, centre, city, livery, marks.work.get(city.hex), zoom);
  }
  for (const plan of marks.plans) drawAttack(pen, grid, plan);
  const idle = new Set(marks.plans.filter(({ idle }) => idle).map(({ unit }) => unit.id));
  for (const placed of pieces) {
    drawHealth(pen, placed, rules.hitPoints);
    if (idle.has(placed.id)) drawIdleFlag(pen, placed);
  }
  drawOdds(
    pen,
    grid,
    marks.plans.filter(({ unit }) => marks.explained.has(unit.id)),
  );
  if (marks.cursor !== null) drawCursor(pen, centreOf(grid, marks.cursor));
  for (const effect of scene.effects) drawEffect(pen, effect, look);
}
