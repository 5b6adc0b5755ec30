import { drawCity, drawPlate, LEAST_ZOOM_FOR_NAMES } from './cities.ts';
import { drawEffect } from './effects.ts';
import { centreOf, contains, HEX_RADIUS, widen } from './geometry.ts';
import { layOut, type Placed } from './layout.ts';
import { drawAge, drawLines, drawSignals } from './lines.ts';
import { liveryOf, type Look } from './livery.ts';
import { drawCursor, drawIdleFlag, drawRallyPoints, drawSelection, type Marks } from './marks.ts';
import type { Camera } from './camera.ts';
import type { Pen } from './pen.ts';
import { drawGhost, drawHealth, drawPiece } from './pieces.ts';
import { drawAttack, drawOdds, drawRoute } from './routes.ts';
import { contactPiece, type Piece, type Scene } from './scene.ts';
import type { Stamps } from './stamps.ts';
import { drawTrails } from './trails.ts';

export interface Content {
  readonly scene: Scene;
  readonly marks: Marks;
  readonly look: Look;
}

/** Draws all that stands on the ground, from the bottom up. */
export function drawLayers(
  pen: Pen,
  stamps: Stamps,
  { scene, marks, look }: Content,
  { visible, zoom }: Camera,
): void {
  const { grid, rules, signals } = scene;
  const nearScreen = widen(visible, 2 * HEX_RADIUS);
  const place = (pieces: [number, Piece][]): Placed[] =>
    layOut(
      scene,
      pieces.filter(([, { at }]) => contains(nearScreen, at)),
    );
  const cities = scene.cities.filter(({ hex }) => contains(nearScreen, centreOf(grid, hex)));
  const ghosts = place(
    scene.ghosts.map((ghost) => [0, contactPiece(grid, rules, { ...ghost, condition: null })]),
  );
  const pieces = place([...scene.pieces]);
  const idle = new Set(marks.plans.filter(({ idle }) => idle).map(({ unit }) => unit.id));
  const { colour } = liveryOf(look, marks.seat);
  const stamp = (
    { piece, centre, scale }: Placed,
    key: string,
    paint: (pen: Pen) => void,
  ): void => {
    pen.globalAlpha = piece.opacity;
    stamps.stamp(pen, centre, `${key} ${scale}`, paint);
    pen.globalAlpha = 1;
  };

  if (signals) drawLines(pen, grid, signals, look, nearScreen);
  drawSelection(pen, grid, marks);
  for (const { hex, owner } of cities) {
    stamps.stamp(pen, centreOf(grid, hex), `city ${String(owner)}`, (pen) =>
      drawCity(pen, liveryOf(look, owner)),
    );
  }
  drawTrails(pen, stamps, grid, marks, colour, nearScreen);
  for (const plan of marks.plans)
    drawRoute(pen, scene, plan, colour, marks.explained.has(plan.unit.id));

  for (const ghost of ghosts) {
    stamp(ghost, `ghost ${kindOf(ghost)}`, (pen) =>
      drawGhost(pen, ghost, liveryOf(look, ghost.piece.owner)),
    );
  }
  for (const placed of pieces) {
    const [livery, isSelected] = [liveryOf(look, placed.piece.owner), marks.units.has(placed.id)];
    stamp(placed, `${isSelected ? 'selected' : 'piece'} ${kindOf(placed)}`, (pen) =>
      drawPiece(pen, placed, livery, isSelected),
    );
  }
  for (const city of zoom < LEAST_ZOOM_FOR_NAMES ? [] : cities) {
    const [centre, livery] = [centreOf(grid, city.hex), liveryOf(look, city.owner)];
    drawPlate(pen, centre, city, livery, marks.work.get(city.hex), zoom);
  }
  drawRallyPoints(pen, grid, marks, colour);
  for (const plan of marks.plans) drawAttack(pen, grid, plan);
  for (const placed of pieces) {
    const health = placed.piece.hitPoints ?? rules.hitPoints;
    if (health < rules.hitPoints)
      stamp(placed, `health ${health}`, (pen) => drawHealth(pen, placed, health, rules.hitPoints));
    if (idle.has(placed.id)) stamp(placed, 'idle', (pen) => drawIdleFlag(pen, placed));
  }
  if (signals) {
    for (const placed of [...ghosts, ...pieces]) {
      const age = signals.turn - (placed.piece.turn ?? signals.turn);
      if (age > 0) stamp(placed, `age ${age}`, (pen) => drawAge(pen, age));
    }
    drawSignals(pen, grid, signals, look);
  }
  drawOdds(
    pen,
    grid,
    marks.plans.filter(({ unit }) => marks.explained.has(unit.id)),
  );
  if (marks.cursor !== null) drawCursor(pen, centreOf(grid, marks.cursor));
  for (const effect of scene.effects) drawEffect(pen, effect, look);
}

function kindOf({ piece: { owner, type, domain, dugIn }, afloat }: Placed): string {
  return [owner, type, domain, dugIn, afloat].join();
}
