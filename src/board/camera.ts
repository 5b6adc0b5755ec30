import { between, boxAround, contains, gap, middleOf, sizeOf, widen } from './geometry.ts';
import type { Box, Point } from './geometry.ts';

const MAX_ZOOM = 2.2;
const LEAST_ZOOM = 0.25;
/** How much of what lies beyond the map a framing may show. */
const EDGE_MARGIN = 40;
/** Room to leave for the buttons. */
const PANEL_HEIGHT = 110;
const PANEL_WIDTH = 380;
const GLIDE_HALF_LIFE_MS = 60;
const FLING_HALF_LIFE_MS = 170;
/** The camera's centre sits this far down the screen, since panels rise from the bottom. */
export const CENTRE_HEIGHT = 0.38;

export interface Pose {
  readonly centre: Point;
  readonly zoom: number;
}

/** Which part of the map is on screen. Screen points are CSS pixels from the board's top left. */
export class Camera implements Pose {
  centre: Point = { x: 0, y: 0 };
  zoom = 1;
  width = 1;
  height = 1;
  private glide: (Pose & { halfLifeMs: number }) | undefined;

  constructor(private readonly bounds: Box) {}

  /** Where it is, or is on its way to. */
  get pose(): Pose {
    const { centre, zoom } = this.glide ?? this;
    return { centre, zoom };
  }

  /** Gliding, with a good way still to go. */
  get isHurrying(): boolean {
    return gap(this.pose.centre, this.centre) * this.zoom > 16;
  }

  get visible(): Box {
    return this.onMap({ left: 0, top: 0, right: this.width, bottom: this.height });
  }

  toMap({ x, y }: Point, { centre, zoom }: Pose = this): Point {
    const anchor = this.isSquat
      ? middleOf(this.clear)
      : { x: this.width / 2, y: this.height * CENTRE_HEIGHT };
    return { x: centre.x + (x - anchor.x) / zoom, y: centre.y + (y - anchor.y) / zoom };
  }

  /** What a box on the screen covers. */
  onMap({ left, top, right, bottom }: Box, pose: Pose = this): Box {
    return boxAround(
      [this.toMap({ x: left, y: top }, pose), this.toMap({ x: right, y: bottom }, pose)],
      0,
    );
  }

  /** Whether a place will be well inside the screen, clear of the panels at its edges. */
  shows(point: Point): boolean {
    const margin = Math.min(this.width, this.height) / 7;
    return contains(this.onMap(widen(this.clear, -margin), this.pose), point);
  }

  /** The part of the screen that the buttons leave free. */
  get clear(): Box {
    const { width, height, isSquat } = this;
    const [right, bottom] = isSquat
      ? [width - PANEL_WIDTH, height]
      : [width, height - PANEL_HEIGHT];
    return { left: 0, top: 0, right, bottom };
  }

  /** On a phone held sideways, a panel takes the whole height. */
  private get isSquat(): boolean {
    return this.height < 450 && this.width > 1.5 * PANEL_WIDTH;
  }

  /** The zoom at which a box on the map just fits a window on the screen. */
  zoomToFit(box: Box, window: Box = this.clear): number {
    const [size, room] = [sizeOf(box), sizeOf(window)];
    return Math.min(room.x / size.x, room.y / size.y);
  }

  /** The pose that puts a place in the middle of a window, or as near as it can without showing table. */
  framing(place: Point, zoom: number, window: Box = this.clear): Pose {
    const [map, room] = [widen(this.bounds, EDGE_MARGIN), sizeOf(window)];
    const keep = (value: number, low: number, high: number, half: number): number =>
      high - low < 2 * half ? (low + high) / 2 : clamp(value, low + half, high - half);
    const offset = this.toMap(middleOf(window), { centre: { x: 0, y: 0 }, zoom });
    const x = keep(place.x, map.left, map.right, room.x / 2 / zoom) - offset.x;
    const y = keep(place.y, map.top, map.bottom, room.y / 2 / zoom) - offset.y;
    return { centre: { x, y }, zoom };
  }

  /** Scales by `factor`, and moves the map so that what was under `from` is under `to`. */
  drag(from: Point, to: Point, factor = 1): void {
    const held = this.toMap(from);
    const zoom = this.allowed(this.zoom * factor);
    const { x, y } = this.centre;
    const slipped = this.toMap(to, { centre: this.centre, zoom });
    this.jumpTo({ centre: { x: x + held.x - slipped.x, y: y + held.y - slipped.y }, zoom });
  }

  /** Lets the map coast on from a drag, at so many screen pixels a millisecond. */
  fling(velocity: Point): void {
    const { centre, zoom } = this;
    const coast = FLING_HALF_LIFE_MS / Math.LN2 / zoom;
    const end = { x: centre.x - velocity.x * coast, y: centre.y - velocity.y * coast };
    this.glideTo({ centre: end, zoom }, FLING_HALF_LIFE_MS);
  }

  jumpTo(pose: Pose): void {
    Object.assign(this, this.within(pose));
    this.glide = undefined;
  }

  glideTo(pose: Pose, halfLifeMs: number = GLIDE_HALF_LIFE_MS): void {
    this.glide = { ...this.within(pose), halfLifeMs };
  }

  /** Moves a glide on, and says whether it has further to go. */
  advance(elapsedMs: number): boolean {
    const { glide } = this;
    if (!glide) return false;
    const left = 0.5 ** (elapsedMs / glide.halfLifeMs);
    this.centre = between(glide.centre, this.centre, left);
    this.zoom = glide.zoom + (this.zoom - glide.zoom) * left;
    const isThere =
      gap(this.centre, glide.centre) < 0.5 && Math.abs(this.zoom - glide.zoom) < 0.002;
    if (isThere) this.jumpTo(glide);
    return !isThere;
  }

  private within({ centre, zoom }: Pose): Pose {
    const allowed = this.allowed(zoom);
    // A map that is smaller than the screen may be pushed aside, to clear a panel.
    const slack = Math.max(0, this.height / allowed - sizeOf(this.bounds).y) / 3;
    const { left, top, right, bottom } = widen(this.bounds, slack);
    return {
      centre: { x: clamp(centre.x, left, right), y: clamp(centre.y, top, bottom) },
      zoom: allowed,
    };
  }

  /** However large the map, all of it can be put on screen. */
  private allowed(zoom: number): number {
    return clamp(zoom, Math.min(LEAST_ZOOM, this.zoomToFit(this.bounds) / 2), MAX_ZOOM);
  }
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
