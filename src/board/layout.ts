import type { Hex } from '#core/grid.ts';
import type { Domain } from '#core/rules/ruleset.ts';
import { Terrain } from '#core/terrain.ts';
import { hexAt, type Point } from './geometry.ts';
import type { Piece, Scene } from './scene.ts';
import { terrainOf } from './tiles.ts';

/** A piece, and just where and how large it is drawn. */
export interface Placed {
  readonly piece: Piece;
  readonly centre: Point;
  readonly scale: number;
  readonly afloat: boolean;
}

/** Units in a city stand round it, so that it and all of them show. Aircraft take either side. */
const CITY_SPOTS: Record<Domain, Point & { scale: number }> = {
  land: { x: 11, y: 6, scale: 0.8 },
  sea: { x: -16, y: 10, scale: 0.6 },
  air: { x: -19, y: -14, scale: 0.56 },
};

/** Lays pieces out in the order in which to draw them: aircraft last, being on top. */
export function layOut({ grid, tiles }: Scene, pieces: readonly Piece[]): Placed[] {
  const hangars = new Set<Hex | undefined>();
  const placed = pieces.map((piece): Placed => {
    const { at, domain } = piece;
    const hex = hexAt(grid, at);
    const terrain = hex === undefined ? Terrain.Unknown : terrainOf(tiles[hex]);
    const afloat = domain === 'land' && terrain === Terrain.Sea;
    if (terrain !== Terrain.City && domain !== 'air') {
      return { piece, centre: at, scale: afloat ? 0.85 : 1, afloat };
    }
    const { x, y, scale } = CITY_SPOTS[domain];
    const side = domain === 'air' && hangars.has(hex) ? -1 : 1;
    if (domain === 'air') hangars.add(hex);
    const centre = { x: at.x + side * x, y: at.y + y };
    return { piece, centre, scale: terrain === Terrain.City ? scale : 0.85, afloat };
  });
  return placed.sort((a, b) => Number(a.piece.domain === 'air') - Number(b.piece.domain === 'air'));
}
