import { on } from 'svelte/events';
import { between, gap, type Point } from './geometry.ts';

/** A finger that strays further than this, in CSS pixels, is dragging and not tapping. */
const TAP_SLOP = 8;
const WHEEL_PIXELS_PER_DOUBLING = 400;

export interface GestureListener {
  onTap(point: Point): void;
  /** A pan, a pinch or a turn of the wheel: `from` has gone to `to`, scaled by `factor`. */
  onDrag(from: Point, to: Point, factor: number): void;
}

/** Reads mouse, pen and touch on an element. Returns a function that stops. */
export function watchGestures(element: HTMLElement, listener: GestureListener): () => void {
  const pointers = new Map<number, Point>();
  let mayBeTap = false;
  const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });

  const press = (event: PointerEvent): void => {
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    mayBeTap = pointers.size === 1 && event.button === 0;
  };

  const move = (event: PointerEvent): void => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from || (mayBeTap && gap(from, to) < TAP_SLOP)) return;
    mayBeTap = false;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((point) => point !== to);
    if (!other) return listener.onDrag(from, to, 1);
    const factor = Math.max(1, gap(to, other)) / Math.max(1, gap(from, other));
    listener.onDrag(between(from, other, 0.5), between(to, other, 0.5), factor);
  };

  const release = (event: PointerEvent): void => {
    const wasDown = pointers.delete(event.pointerId);
    if (wasDown && mayBeTap && event.type === 'pointerup') listener.onTap(pointOf(event));
    mayBeTap = false;
  };

  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    // A pinch on a trackpad arrives as a wheel with Ctrl held, in much smaller steps.
    const pixels = event.deltaY * (event.ctrlKey ? 5 : 1);
    listener.onDrag(pointOf(event), pointOf(event), 2 ** (-pixels / WHEEL_PIXELS_PER_DOUBLING));
  };

  const stops = [
    on(element, 'pointerdown', press),
    on(element, 'pointermove', move),
    on(element, 'pointerup', release),
    on(element, 'pointercancel', release),
    on(element, 'wheel', wheel, { passive: false }),
  ];
  return () => stops.forEach((stop) => stop());
}
