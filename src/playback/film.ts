import type { Hex } from '#core/grid.ts';
import type { PlayerView } from '#core/view/view.ts';
import { between, centreOf, type Point } from '../board/geometry.ts';
import {
  contactPiece,
  IMPACT,
  sceneOf,
  type Effect,
  type Piece,
  type Scene,
} from '../board/scene.ts';
import { fogIn, tilesOf } from '../board/tiles.ts';
import type { Cue, Timeline } from './timeline.ts';

/** A turn as one seat saw it, which can be shown at any instant. */
export class Film {
  private readonly opening: Scene;

  constructor(
    private readonly before: PlayerView,
    private readonly after: PlayerView,
    readonly timeline: Timeline,
    /** Without this, pieces step straight to where they end. */
    private readonly glides = true,
  ) {
    this.opening = sceneOf(before);
  }

  sceneAt(timeMs: number): Scene {
    const { opening, before, after } = this;
    const stage: Stage = {
      terrain: before.knowledge.terrain.slice(),
      owners: new Map(before.knowledge.cities.map(({ hex, owner }) => [hex, owner])),
      pieces: new Map(opening.pieces),
      effects: [],
    };
    for (const cue of this.timeline.cues) {
      if (cue.startMs <= timeMs) this.play(stage, cue, progressOf(cue, timeMs));
    }
    const { terrain, owners, pieces, effects } = stage;
    const cities = after.knowledge.cities
      .filter(({ hex }) => terrain[hex] === after.knowledge.terrain[hex])
      .map((city) => ({
        ...city,
        owner: owners.has(city.hex) ? (owners.get(city.hex) ?? null) : city.owner,
      }));
    const wasSeen = (hex: Hex): boolean => after.knowledge.seenOn[hex] >= before.turn;
    const tiles = tilesOf(opening.grid, terrain, cities, fogIn(after, wasSeen));
    const signals = opening.signals && { ...opening.signals, alarms: [] };
    return { ...opening, tiles, cities, pieces, effects, ghosts: [], signals };
  }

  private play(stage: Stage, { observation }: Cue, progress: number): void {
    const { grid, rules } = this.opening;
    const { pieces, effects } = stage;
    const place = (hex: Hex): Point => centreOf(grid, hex);
    const change = (id: number, how: (piece: Piece) => Partial<Piece>): void => {
      const piece = pieces.get(id);
      if (piece) pieces.set(id, { ...piece, ...how(piece) });
    };

    switch (observation.kind) {
      case 'moved':
        return change(observation.id, ({ at }) => ({
          at: along(
            [at, ...observation.path.map(place)],
            this.glides ? progress : Math.floor(progress),
          ),
          dugIn: false,
          turn: undefined,
        }));
      case 'charted':
        for (const hex of observation.hexes) stage.terrain[hex] = this.after.knowledge.terrain[hex];
        return;
      case 'spotted':
        pieces.set(observation.contact.id, contactPiece(grid, rules, observation.contact));
        return;
      case 'struck': {
        const { id, by, wound } = observation;
        const damage = wound?.damage ?? null;
        return change(id, ({ at }) => {
          const source = (by === null ? null : pieces.get(by)?.at) ?? null;
          if (progress < 1) effects.push({ kind: 'blow', at, from: source, damage, progress });
          return wound && progress >= IMPACT ? { hitPoints: wound.hitPoints } : {};
        });
      }
      case 'fired': {
        const [at, from] = [place(observation.hex), pieces.get(observation.id)?.at ?? null];
        if (progress < 1) effects.push({ kind: 'blow', at, from, damage: null, progress });
        return;
      }
      case 'lost':
      case 'destroyed':
      case 'disbanded':
        if (progress === 1) pieces.delete(observation.id);
        return change(observation.id, () => ({ opacity: 1 - progress }));
      case 'captured': {
        const { hex, owner } = observation;
        stage.owners.set(hex, owner);
        if (progress < 1) effects.push({ kind: 'capture', at: place(hex), owner, progress });
        return;
      }
      case 'built': {
        const { id, type, hex } = observation;
        const { domain } = rules.units[type];
        const raised = {
          owner: this.after.seat,
          type,
          domain,
          hitPoints: rules.hitPoints,
          dugIn: false,
        };
        pieces.set(id, { ...raised, at: place(hex), opacity: progress });
        return;
      }
      case 'taskFailed':
      case 'told':
      case 'out':
    }
  }
}

interface Stage {
  readonly terrain: Uint8Array;
  readonly owners: Map<Hex, number | null>;
  readonly pieces: Map<number, Piece>;
  readonly effects: Effect[];
}

function progressOf({ startMs, endMs }: Cue, timeMs: number): number {
  return timeMs >= endMs ? 1 : (timeMs - startMs) / (endMs - startMs);
}

function along(points: readonly Point[], progress: number): Point {
  const steps = points.length - 1;
  const step = Math.min(steps - 1, Math.floor(progress * steps));
  return between(points[step], points[step + 1], progress * steps - step);
}
