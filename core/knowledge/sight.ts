import type { Grid, Hex } from '../grid.ts';
import { Grade } from '../view/knowledge.ts';

const GRADES = 4;

export interface Watcher {
  readonly sight: number;
  readonly sonar: boolean;
}

/**
 * How well one seat sees each hex. It counts the watchers of a hex at each grade, so that a move
 * costs a few dozen additions however large the army.
 */
export class Sight {
  private readonly watchers: Uint8Array;
  private readonly grades: Uint8Array;
  private readonly listeners: Uint8Array;

  constructor(private readonly grid: Grid) {
    this.watchers = new Uint8Array(grid.size * GRADES);
    this.grades = new Uint8Array(grid.size);
    this.listeners = new Uint8Array(grid.size);
  }

  gradeAt(hex: Hex): number {
    return this.grades[hex];
  }

  /** Whether a dived submarine on this hex would be noticed. */
  hears(hex: Hex): boolean {
    return this.listeners[hex] > 0;
  }

  /** Adds a watcher (+1) or takes one away (-1), and lists the hexes that it may have changed. */
  count(post: Hex, { sight, sonar }: Watcher, change: 1 | -1, regraded?: Hex[]): void {
    const { grid, watchers, grades } = this;
    for (const hex of sonar ? grid.neighbours(post) : []) {
      this.listeners[hex] += change;
      regraded?.push(hex);
    }
    const hexes = grid.within(post, sight + 1);
    const adjacent = grid.neighbours(post).length + 1;
    const inSight = grid.within(post, sight).length;
    for (let index = 0; index < hexes.length; index++) {
      const hex = hexes[index];
      const grade =
        index < adjacent ? Grade.Assessment : index < inSight ? Grade.Sighting : Grade.Trace;
      watchers[hex * GRADES + grade] += change;
      if (grade < grades[hex]) continue;
      let best: number = grade;
      while (best > Grade.Unseen && watchers[hex * GRADES + best] === 0) best--;
      if (best === grades[hex]) continue;
      grades[hex] = best;
      regraded?.push(hex);
    }
  }
}
