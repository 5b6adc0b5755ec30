import type { Grid, Hex } from '../grid.ts';
import { Grade } from '../view/knowledge.ts';

const GRADES = 4;

/**
 * How well one seat sees each hex. It counts the watchers of a hex at each grade, so that a move
 * costs a few dozen additions however large the army.
 */
export class Sight {
  private readonly watchers: Uint8Array;
  private readonly grades: Uint8Array;

  constructor(private readonly grid: Grid) {
    this.watchers = new Uint8Array(grid.size * GRADES);
    this.grades = new Uint8Array(grid.size);
  }

  gradeAt(hex: Hex): number {
    return this.grades[hex];
  }

  /** Adds a watcher (+1) or takes one away (-1), and lists the hexes whose grade that changes. */
  count(post: Hex, sight: number, change: 1 | -1, regraded?: Hex[]): void {
    const { grid, watchers, grades } = this;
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
