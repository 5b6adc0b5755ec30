import type { Hex } from '#core/grid.ts';
import { between, boxAround, contains, gap, widen, type Box, type Point } from './geometry.ts';

const MIN_ZOOM = 0.3;
const MAX_ZOOM = 2.2;
const EDGE_MARGIN = 30;
/** Room to leave below the map for the buttons. */
const PANEL_PIXELS = 110;
const GLIDE_HALF_LIFE_MS = 60;
/** The camera's centre sits this far down the screen, since panels rise from the bottom. */
export const CENTRE_HEIGHT = 0.38;

/** What a screen can ask of the board's camera. */
export interface BoardCamera {
  centreOn(hex: Hex): void;
  bringIntoView(hex: Hex): void;
  /** Goes back to where the player had it, if `bringIntoView` has moved it since. */
  goBack(): void;
  uncover(hex: Hex, panel: DOMRect): void;
}

/** Which part of the map is on screen. Screen points are CSS pixels from the board's top left. */
export class Camera {
  centre: Point = { x: 0, y: 0 };
  zoom = 1;
  width = 1;
  height = 1;
  private destination: Point | undefined;

  constructor(private readonly bounds: Box) {}

  get visible(): Box {
    return boxAround(
      [this.toMap({ x: 0, y: 0 }), this.toMap({ x: this.width, y: this.height })],
      0,
    );
  }

  toMap({ x, y }: Point): Point {
    return {
      x: this.centre.x + (x - this.width / 2) / this.zoom,
      y: this.centre.y + (y - this.height * CENTRE_HEIGHT) / this.zoom,
    };
  }

  /** Whether a place is well inside the screen, clear of the panels at its edges. */
  shows(point: Point): boolean {
    return contains(widen(this.visible, -Math.min(this.width, this.height) / 5 / this.zoom), point);
  }

  /** Fits a box on screen, but never so small that a hex is hard to tap. */
  frame({ left, top, right, bottom }: Box): void {
    const fit = Math.min(this.width / (right - left), this.height / (bottom - top));
    this.zoom = clamp(fit, 0.8, 1.1);
    this.jumpTo({ x: (left + right) / 2, y: (top + bottom) / 2 });

    // Then slides over, so as to show the map and not the blank beyond its edge.
    const [shown, map] = [this.visible, widen(this.bounds, EDGE_MARGIN)];
    const slide = (low: number, high: number): number =>
      low > high ? (low + high) / 2 : clamp(0, low, high);
    this.jumpTo({
      x: this.centre.x + slide(map.left - shown.left, map.right - shown.right),
      y:
        this.centre.y +
        slide(map.top - shown.top, map.bottom + PANEL_PIXELS / this.zoom - shown.bottom),
    });
  }

  /** Scales by `factor`, and moves the map so that what was under `from` is under `to`. */
  drag(from: Point, to: Point, factor = 1): void {
    const held = this.toMap(from);
    this.zoomBy(factor);
    const slipped = this.toMap(to);
    this.jumpTo({ x: this.centre.x + held.x - slipped.x, y: this.centre.y + held.y - slipped.y });
  }

  zoomBy(factor: number): void {
    this.zoom = clamp(this.zoom * factor, MIN_ZOOM, MAX_ZOOM);
  }

  jumpTo({ x, y }: Point): void {
    const { left, top, right, bottom } = this.bounds;
    this.centre = { x: clamp(x, left, right), y: clamp(y, top, bottom) };
    this.destination = undefined;
  }

  glideTo(point: Point): void {
    this.destination = point;
  }

  /** Moves a glide on, and says whether it has further to go. */
  advance(elapsedMs: number): boolean {
    const { destination } = this;
    if (!destination) return false;
    this.centre = between(destination, this.centre, 0.5 ** (elapsedMs / GLIDE_HALF_LIFE_MS));
    if (gap(this.centre, destination) < 0.5) this.jumpTo(destination);
    return this.destination !== undefined;
  }
}

function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
