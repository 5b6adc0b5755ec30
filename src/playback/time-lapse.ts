import { gridOf, type Grid } from '#core/grid.ts';
import { MAX_SEATS } from '#core/rules/ruleset.ts';
import { between, centreOf } from '../board/geometry.ts';
import { atlasScene, type Piece, type Scene } from '../board/scene.ts';
import type { History } from '../client/types.ts';

/** A whole game with no fog, which can be shown at any turn or part of one. */
export class TimeLapse {
  readonly turns: number;
  private readonly grid: Grid;
  /** Those on either side of the moment last shown. */
  private stills: { turn: number; from: Scene; to: Scene } | undefined;

  constructor(private readonly history: History) {
    this.turns = history.holdings.length - 1;
    this.grid = gridOf(history.map);
  }

  sceneAt(turnsPlayed: number): Scene {
    const turn = Math.floor(turnsPlayed);
    if (this.stills?.turn !== turn) {
      this.stills = {
        turn,
        from: this.still(turn),
        to: this.still(Math.min(turn + 1, this.turns)),
      };
    }
    const { from, to } = this.stills;
    const progress = turnsPlayed - turn;
    if (progress === 0) return from;

    const pieces = new Map<number, Piece>();
    for (const [id, piece] of to.pieces) pieces.set(id, { ...piece, opacity: progress });
    for (const [id, piece] of from.pieces) {
      const end = to.pieces.get(id)?.at;
      const change = end ? { at: between(piece.at, end, progress) } : { opacity: 1 - progress };
      pieces.set(id, { ...piece, ...change });
    }
    return { ...from, pieces };
  }

  private still(turn: number): Scene {
    const [{ grid, history }, { rules }] = [this, this.history];
    const seats = history.holdings[turn];
    const pieces = seats.flatMap(({ units }, owner) =>
      units.map(({ id, type, hex, hitPoints }): [number, Piece] => {
        const [at, { domain }] = [centreOf(grid, hex), rules.units[type]];
        const piece = { at, owner, type, domain, hitPoints, dugIn: false, opacity: 1 };
        return [id * MAX_SEATS + owner, piece];
      }),
    );
    const held = seats.map(({ cities }) => cities);
    return { ...atlasScene(history.map, rules, held), pieces: new Map(pieces) };
  }
}
