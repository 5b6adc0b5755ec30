import { between } from './geometry.ts';
import { liveryOf, type Look } from './livery.ts';
import { CREAM, DANGER, FIGURE_FONT, HIGHLIGHT } from './palette.ts';
import { at, fill, label, shape, stroke, type Pen } from './pen.ts';
import { IMPACT, type Effect } from './scene.ts';

const BURST = 'M0-20L5-8L17-13L10-2L21 6L8 7L8 20L-1 10L-12 18L-9 5L-21 0L-9-5L-12-17L-3-9Z';

export function drawEffect(pen: Pen, effect: Effect, look: Look): void {
  const { progress } = effect;
  if (effect.kind === 'capture') {
    const ring = new Path2D();
    ring.arc(effect.at.x, effect.at.y, 22 + 50 * progress, 0, 2 * Math.PI);
    return stroke(pen, ring, liveryOf(look, effect.owner).colour, 9 * (1 - progress) + 0.01);
  }
  if (progress < IMPACT) {
    if (!effect.from) return;
    const tail = between(effect.from, effect.at, Math.max(0, progress / IMPACT - 0.35));
    const head = between(effect.from, effect.at, progress / IMPACT);
    const tracer = new Path2D(`M${tail.x} ${tail.y}L${head.x} ${head.y}`);
    stroke(pen, tracer, DANGER, 6);
    return stroke(pen, tracer, HIGHLIGHT, 3);
  }
  const after = (progress - IMPACT) / (1 - IMPACT);
  at(pen, effect.at, 0.7 + after, () => {
    pen.globalAlpha = Math.max(0, 1 - 1.8 * after);
    fill(pen, shape(BURST), HIGHLIGHT);
    stroke(pen, shape(BURST), DANGER, 2);
  });
  const { damage } = effect;
  if (damage === null) return;
  at(pen, { x: effect.at.x, y: effect.at.y - 16 - 18 * after }, 1, () =>
    label(pen, `−${damage}`, `800 20px ${FIGURE_FONT}`, DANGER, CREAM),
  );
}
