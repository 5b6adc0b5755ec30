import { gridOf, type Grid, type Hex } from '#core/grid.ts';
import type { Domain, Ruleset, UnitType } from '#core/rules/ruleset.ts';
import type { Contact, Ghost, KnownCity } from '#core/view/knowledge.ts';
import type { PlayerView } from '#core/view/view.ts';
import type { GameMap } from '../client/types.ts';
import { centreOf, type Point } from './geometry.ts';
import { signalsOf, type Signals } from './signals.ts';
import { fogIn, NO_FOG, tilesOf } from './tiles.ts';

export interface Piece {
  readonly at: Point;
  readonly owner: number | null;
  /** Null for a Trace. */
  readonly type: UnitType | null;
  /** What it is by nature, so that a convoy is still of the land; of a Trace, where it is. */
  readonly domain: Domain;
  readonly hitPoints: number | null;
  readonly dugIn: boolean;
  readonly opacity: number;
  /** With couriers: the turn on which it was there. */
  readonly turn?: number;
}

/** The part of a blow's time that its shot spends in the air. */
export const IMPACT = 0.3;

/** Something passing, drawn at `progress` from 0 to 1. */
export type Effect = { readonly at: Point; readonly progress: number } & (
  | { readonly kind: 'blow'; readonly from: Point | null; readonly damage: number | null }
  | { readonly kind: 'capture'; readonly owner: number | null }
);

/** What is on the board at one instant. It says nothing of how any of it is drawn. */
export interface Scene {
  readonly grid: Grid;
  readonly rules: Ruleset;
  readonly tiles: Uint16Array;
  readonly cities: readonly KnownCity[];
  /** By unit or Contact id. */
  readonly pieces: ReadonlyMap<number, Piece>;
  readonly ghosts: readonly Ghost[];
  readonly effects: readonly Effect[];
  readonly signals?: Signals;
}

export function sceneOf(view: PlayerView): Scene {
  const grid = gridOf(view);
  const { rules } = view;
  const { terrain, cities, contacts, ghosts } = view.knowledge;
  const pieces = new Map(
    contacts.map((contact) => [contact.id, contactPiece(grid, rules, contact)]),
  );
  for (const { id, hex, seat: owner, type, hitPoints, dugIn } of view.forces.units) {
    const { domain } = rules.units[type];
    pieces.set(id, { at: centreOf(grid, hex), owner, type, domain, hitPoints, dugIn, opacity: 1 });
  }
  const tiles = tilesOf(grid, terrain, cities, fogIn(view));
  return { grid, rules, tiles, cities, pieces, ghosts, effects: [], signals: signalsOf(view) };
}

export function contactPiece(grid: Grid, rules: Ruleset, contact: Omit<Contact, 'id'>): Piece {
  const { hex, identity, condition, turn } = contact;
  return {
    at: centreOf(grid, hex),
    owner: identity?.owner ?? null,
    type: identity?.type ?? null,
    domain: identity ? rules.units[identity.type].domain : contact.domain,
    hitPoints: condition?.hitPoints ?? null,
    dugIn: condition?.dugIn ?? false,
    opacity: 1,
    turn,
  };
}

/** A whole map with no fog and no units. `held` is each seat's cities. */
export function atlasScene(map: GameMap, rules: Ruleset, held: readonly (readonly Hex[])[]): Scene {
  const grid = gridOf(map);
  const owners = new Map(held.flatMap((hexes, seat) => hexes.map((hex) => [hex, seat] as const)));
  const cities = map.cities.map((city) => ({ ...city, owner: owners.get(city.hex) ?? null }));
  const tiles = tilesOf(grid, map.terrain, cities, NO_FOG);
  return { grid, rules, tiles, cities, pieces: new Map(), ghosts: [], effects: [] };
}
