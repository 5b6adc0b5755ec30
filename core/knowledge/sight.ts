import { offsetsWithin, type Grid, type Hex } from '../grid.ts';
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
  readonly grades: Uint8Array;
  private readonly watchers: Uint8Array;
  private readonly listeners: Uint8Array;

  constructor(private readonly grid: Grid) {
    this.watchers = new Uint8Array(grid.size * GRADES);
    this.grades = new Uint8Array(grid.size);
    this.listeners = new Uint8Array(grid.size);
  }

  /** Whether a dived submarine on this hex would be noticed. */
  hears(hex: Hex): boolean {
    return this.listeners[hex] > 0;
  }

  /** Adds a watcher (+1) or takes one away (-1), and lists the hexes that it may have changed. */
  count(post: Hex, { sight, sonar }: Watcher, change: 1 | -1, regraded?: Hex[]): void {
    const { grid, watchers, grades } = this;
    const { width, height } = grid;
    const row = grid.row(post);
    const column = post - row * width;
    for (const { across, down, distance } of offsetsWithin(sight + 1, row % 2)) {
      if (column + across < 0 || column + across >= width || row + down < 0 || row + down >= height)
        continue;
      const hex = post + down * width + across;
      const grade =
        distance <= 1 ? Grade.Assessment : distance <= sight ? Grade.Sighting : Grade.Trace;
      const left = (watchers[hex * GRADES + grade] += change);
      if (change > 0 ? grade <= grades[hex] : left > 0 || grade < grades[hex]) continue;
      let best: number = grade;
      while (best > Grade.Unseen && watchers[hex * GRADES + best] === 0) best--;
      grades[hex] = best;
      regraded?.push(hex);
    }
    if (!sonar) return;
    for (const hex of grid.neighbours(post)) {
      this.listeners[hex] += change;
      regraded?.push(hex);
    }
  }
}
