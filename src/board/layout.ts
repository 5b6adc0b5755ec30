import type { Hex } from '#core/grid.ts';
import { lowest } from '#core/pick.ts';
import type { Domain } from '#core/rules/ruleset.ts';
import { Terrain } from '#core/terrain.ts';
import { centreOf, gap, hexAt, type Point } from './geometry.ts';
import type { Piece, Scene } from './scene.ts';
import { terrainOf } from './tiles.ts';

export const BADGE_SIZE = 36;
/** How far below a city's centre its plate hangs. */
export const PLATE_DROP = 23;
const PLATE_REACH = { x: 40, y: 10 };

/** A piece, and just where and how large it is drawn. */
export interface Placed {
  readonly id: number;
  readonly piece: Piece;
  readonly hex: Hex | undefined;
  readonly centre: Point;
  readonly scale: number;
  readonly afloat: boolean;
}

/** What a player has pointed at. */
export interface Pick {
  readonly hex: Hex;
  /** The unit or Contact whose badge is there. */
  readonly id?: number;
  /** The city whose walls or plate are there. A plate hangs over other hexes. */
  readonly city?: Hex;
}

/** Units in a city stand round it, so that it and all of them show. Aircraft take either side. */
const CITY_SPOTS: Record<Domain, Point & { scale: number }> = {
  land: { x: 12, y: 1, scale: 0.76 },
  sea: { x: -19, y: 5, scale: 0.56 },
  air: { x: -19, y: -19, scale: 0.54 },
};

/** Lays pieces out in the order in which to draw them: aircraft last, being on top. */
export function layOut({ grid, tiles }: Scene, pieces: Iterable<[number, Piece]>): Placed[] {
  const hangars = new Set<Hex | undefined>();
  const placed = Array.from(pieces, ([id, piece]): Placed => {
    const { at, domain } = piece;
    const hex = hexAt(grid, at);
    const terrain = hex === undefined ? Terrain.Unknown : terrainOf(tiles[hex]);
    const afloat = domain === 'land' && terrain === Terrain.Sea;
    if (terrain !== Terrain.City && domain !== 'air') {
      return { id, piece, hex, centre: at, scale: afloat ? 0.85 : 1, afloat };
    }
    const { x, y, scale } = CITY_SPOTS[domain];
    const side = domain === 'air' && hangars.has(hex) ? -1 : 1;
    if (domain === 'air') hangars.add(hex);
    const centre = { x: at.x + side * x, y: at.y + y };
    return { id, piece, hex, centre, scale: terrain === Terrain.City ? scale : 0.85, afloat };
  });
  return placed.sort((a, b) => Number(a.piece.domain === 'air') - Number(b.piece.domain === 'air'));
}

export function pickAt(scene: Scene, point: Point): Pick | undefined {
  const { grid } = scene;
  const hex = hexAt(grid, point);
  if (hex === undefined) return undefined;
  const badge = lowest(layOut(scene, scene.pieces), ({ hex: place, centre, scale }) => {
    const distance = gap(centre, point);
    return place === hex && distance <= (BADGE_SIZE * scale) / 2 ? distance : Infinity;
  });
  if (badge) return { hex, id: badge.id };
  const city = scene.cities.find((city) => {
    const { x, y } = centreOf(grid, city.hex);
    const isOnPlate =
      Math.abs(point.x - x) < PLATE_REACH.x && Math.abs(point.y - y - PLATE_DROP) < PLATE_REACH.y;
    return city.hex === hex || isOnPlate;
  });
  return { hex, city: city?.hex };
}
