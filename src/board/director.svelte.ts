import { prefersReducedMotion } from 'svelte/motion';
import type { Grid, Hex } from '#core/grid.ts';
import { Camera, clamp, type Pose } from './camera.ts';
import { boundsOf, boxAround, centreOf, contains, HEX_WIDTH, middleOf, widen } from './geometry.ts';
import type { Box, Point } from './geometry.ts';
import { MARGIN } from './sheet.ts';

/** A hex is never opened on so small that it is hard to tap. */
const OPENING_ZOOM = [0.85, 1.2] as const;
const NARROW_PIXELS = 720;
const LEAST_STAGE_ZOOM = 0.7;

/** Points the camera at what a screen wants seen, and gives it back to the player afterwards. */
export class Director {
  readonly camera: Camera;
  /** The part of the map that was last drawn, and what draws it again. The board sets both. */
  visible: Box | undefined = $state.raw();
  onMove: () => void = () => undefined;
  /** Changes whenever the board's size does. */
  size = $state('');
  private leftAt: Pose | undefined;

  constructor(private readonly grid: Grid) {
    this.camera = new Camera(boundsOf(grid));
  }

  openOn(hexes: readonly Hex[]): void {
    const box = hexes.length > 0 ? this.around(hexes, 2.5) : boundsOf(this.grid);
    const { camera } = this;
    camera.jumpTo(camera.framing(middleOf(box), clamp(camera.zoomToFit(box), ...OPENING_ZOOM)));
  }

  /** Fits the map above a panel, given in the board's pixels, or beside it if that has more room. */
  showWholeMap(panel: Box): void {
    const { camera } = this;
    const sheet = widen(boundsOf(this.grid), MARGIN + 16);
    const above = { left: 0, top: 0, right: camera.width, bottom: panel.top };
    const beside = { left: 0, top: 0, right: panel.left, bottom: camera.height };
    const window =
      camera.zoomToFit(sheet, above) > camera.zoomToFit(sheet, beside) ? above : beside;
    this.leftAt = undefined;
    this.moveTo(camera.framing(middleOf(sheet), camera.zoomToFit(sheet, window), window));
  }

  /** On a narrow screen panels may cover all but the centre. A wide one would sooner show map than table. */
  centreOn(hex: Hex): void {
    const [{ camera }, centre] = [this, centreOf(this.grid, hex)];
    const { zoom } = camera.pose;
    this.moveTo(camera.width < NARROW_PIXELS ? { centre, zoom } : camera.framing(centre, zoom));
  }

  /** The same, from near enough to tell one unit from another. */
  closeInOn(hex: Hex): void {
    const { camera } = this;
    if (camera.pose.zoom >= OPENING_ZOOM[0]) return this.bringIntoView(hex);
    this.moveTo(camera.framing(centreOf(this.grid, hex), OPENING_ZOOM[0]));
  }

  resize(width: number, height: number): void {
    const { camera } = this;
    const hasTurned = width > height !== camera.width > camera.height;
    Object.assign(camera, { width, height });
    if (hasTurned) camera.jumpTo(camera.framing(camera.pose.centre, camera.pose.zoom));
    this.size = `${width}×${height}`;
    this.onMove();
  }

  /** Moves the camera only if it has to. */
  bringIntoView(hex: Hex): void {
    const [{ camera }, place] = [this, centreOf(this.grid, hex)];
    if (!camera.shows(place)) this.moveTo(camera.framing(place, camera.pose.zoom));
  }

  /** Gets all of a turn's action on screen if it will fit, and notes where to `goBack` to. */
  stage(hexes: readonly Hex[]): void {
    const { camera, grid } = this;
    this.leftAt ??= camera.pose;
    if (hexes.every((hex) => camera.shows(centreOf(grid, hex)))) return;
    const box = this.around(hexes, 1.5);
    const fit = camera.zoomToFit(box);
    if (fit >= LEAST_STAGE_ZOOM)
      this.moveTo(camera.framing(middleOf(box), Math.min(fit, camera.pose.zoom)));
  }

  goBack(): void {
    if (this.leftAt) this.moveTo(this.leftAt);
    this.leftAt = undefined;
  }

  /** Lifts a hex clear of a panel, given in the board's pixels, that has risen over or beside it. */
  uncover(hex: Hex, panel: Box): void {
    const [{ pose }, centre] = [this.camera, centreOf(this.grid, hex)];
    if (contains(widen(this.camera.onMap(panel, pose), HEX_WIDTH / 2), centre))
      this.moveTo({ ...pose, centre });
  }

  zoomBy(factor: number): void {
    const { centre, zoom } = this.camera.pose;
    this.moveTo({ centre, zoom: zoom * factor });
  }

  /** The player has taken the camera, and so it stays where they leave it. */
  byHand(move: (camera: Camera) => void): void {
    this.leftAt = undefined;
    move(this.camera);
    this.onMove();
  }

  fling(velocity: Point): void {
    if (!prefersReducedMotion.current) this.byHand((camera) => camera.fling(velocity));
  }

  private moveTo(pose: Pose): void {
    if (prefersReducedMotion.current) this.camera.jumpTo(pose);
    else this.camera.glideTo(pose);
    this.onMove();
  }

  private around(hexes: readonly Hex[], marginHexes: number): Box {
    const points = hexes.map((hex) => centreOf(this.grid, hex));
    return boxAround(points, marginHexes * HEX_WIDTH);
  }
}
