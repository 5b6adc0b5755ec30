import { on } from 'svelte/events';
import { between, boxAround, gap, type Box, type Point } from './geometry.ts';

/** A finger that strays further than this, in CSS pixels, is dragging and not tapping. */
const TAP_SLOP = 8;
const HOLD_MS = 450;
/** A fling's speed is that of the drag's last moments. */
const FLING_WINDOW_MS = 80;
const WHEEL_PIXELS_PER_DOUBLING = 400;

export interface GestureListener {
  onTap(point: Point, withShift: boolean): void;
  /** A pan, a pinch or a turn of the wheel: `from` has gone to `to`, scaled by `factor`. */
  onDrag(from: Point, to: Point, factor: number): void;
  onFling(pixelsPerMs: Point): void;
  /** A box is being drawn, after a long press or with Shift held; nothing once it is over. */
  onBox(box: Box | undefined): void;
  onBoxed(box: Box): void;
  /** Where a mouse is, while no button is down. */
  onHover(point: Point | undefined): void;
}

/** Reads mouse, pen and touch on an element. Returns a function that stops. */
export function watchGestures(element: HTMLElement, listener: GestureListener): () => void {
  const pointers = new Map<number, Point>();
  let gesture: 'tap' | 'pan' | 'pinch' | 'box' = 'tap';
  let trail: (Point & { timeMs: number })[] = [];
  let hold: ReturnType<typeof setTimeout> | undefined;
  const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });

  const press = (event: PointerEvent): void => {
    const point = pointOf(event);
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    gesture = pointers.size > 1 ? 'pinch' : event.button === 0 ? 'tap' : 'pan';
    trail = [];
    clearTimeout(hold);
    listener.onBox(undefined);
    if (gesture !== 'tap' || event.pointerType === 'mouse') return;
    hold = setTimeout(() => {
      gesture = 'box';
      listener.onBox(boxAround([point], 2 * TAP_SLOP));
    }, HOLD_MS);
  };

  const move = (event: PointerEvent): void => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from) return listener.onHover(event.pointerType === 'mouse' ? to : undefined);
    if (gesture === 'tap') {
      if (gap(from, to) < TAP_SLOP) return;
      clearTimeout(hold);
      gesture = event.shiftKey ? 'box' : 'pan';
    }
    if (gesture === 'box') return listener.onBox(boxAround([from, to], 0));
    pointers.set(event.pointerId, to);
    trail = [...recent(event), { ...to, timeMs: event.timeStamp }];
    const other = [...pointers.values()].find((point) => point !== to);
    if (!other) return listener.onDrag(from, to, 1);
    const factor = Math.max(1, gap(to, other)) / Math.max(1, gap(from, other));
    listener.onDrag(between(from, other, 0.5), between(to, other, 0.5), factor);
  };

  const release = (event: PointerEvent): void => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    pointers.delete(event.pointerId);
    clearTimeout(hold);
    listener.onBox(undefined);
    if (!from || event.type === 'pointercancel' || gesture === 'pinch') return;
    if (gesture !== 'pan') {
      // A long press that goes nowhere is only a slow tap.
      const isTap = gap(from, to) < TAP_SLOP;
      return isTap
        ? listener.onTap(from, event.shiftKey)
        : listener.onBoxed(boxAround([from, to], 0));
    }
    const start = recent(event).at(0);
    const elapsedMs = Math.max(16, event.timeStamp - (start?.timeMs ?? 0));
    if (start)
      listener.onFling({ x: (to.x - start.x) / elapsedMs, y: (to.y - start.y) / elapsedMs });
  };

  const recent = ({ timeStamp }: Event): typeof trail =>
    trail.filter(({ timeMs }) => timeStamp - timeMs < FLING_WINDOW_MS);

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
    on(element, 'pointerleave', () => listener.onHover(undefined)),
    // The click that follows a touch would land on whatever panel the touch has just raised.
    on(element, 'touchend', (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    }),
    on(element, 'contextmenu', (event) => event.preventDefault()),
    on(element, 'wheel', wheel, { passive: false }),
    () => clearTimeout(hold),
  ];
  return () => stops.forEach((stop) => stop());
}
