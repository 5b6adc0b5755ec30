import type { Grid, Hex } from '../grid.ts';

/**
 * The bookkeeping of a cheapest-first search over hexes. Costs are small whole numbers, so the queue
 * is a row of buckets, and the arrays are stamped instead of cleared: a search allocates nothing.
 */
class Search {
  private readonly stamps: Uint32Array;
  private readonly costs: Int32Array;
  private readonly priorities: Int32Array;
  private readonly previous: Int32Array;
  private readonly buckets: Hex[][] = [];
  private stamp = 0;
  private start: Hex = 0;
  private lowest = 0;
  private highest = -1;

  constructor(hexes: number) {
    this.stamps = new Uint32Array(hexes);
    this.costs = new Int32Array(hexes);
    this.priorities = new Int32Array(hexes);
    this.previous = new Int32Array(hexes);
  }

  begin(start: Hex): this {
    for (let priority = this.lowest; priority <= this.highest; priority++) {
      const bucket = this.buckets[priority];
      while (bucket.length > 0) bucket.pop();
    }
    this.stamp++;
    this.start = start;
    this.lowest = this.highest = 0;
    this.offer(start, start, 0, 0);
    return this;
  }

  /** Queues a hex unless it is already reached as cheaply. `priority` must never fall. */
  offer(hex: Hex, from: Hex, cost: number, priority: number): void {
    if (this.hasReached(hex, cost)) return;
    this.stamps[hex] = this.stamp;
    this.costs[hex] = cost;
    this.priorities[hex] = priority;
    this.previous[hex] = from;
    while (this.buckets.length <= priority) this.buckets.push([]);
    this.buckets[priority].push(hex);
    if (priority > this.highest) this.highest = priority;
  }

  /** The most promising hex. Of equals the newest goes first, which heads straight for a goal. */
  next(): Hex | undefined {
    while (this.lowest <= this.highest) {
      const hex = this.buckets[this.lowest].pop();
      if (hex === undefined) this.lowest++;
      else if (this.priorities[hex] === this.lowest) return hex;
    }
    return undefined;
  }

  /** Whether a hex has been reached for this cost or less. */
  hasReached(hex: Hex, cost: number): boolean {
    return this.stamps[hex] === this.stamp && this.costs[hex] <= cost;
  }

  cameFrom(hex: Hex): Hex {
    return this.previous[hex];
  }

  costTo(hex: Hex): number {
    return this.costs[hex];
  }

  /** The steps from the start, which is left out, to a hex that has been reached. */
  pathTo(end: Hex): Hex[] {
    const path: Hex[] = [];
    for (let hex = end; hex !== this.start; hex = this.previous[hex]) path.push(hex);
    return path.reverse();
  }
}

const searches = new WeakMap<Grid, Search>();

/** Begins a search, which ends the one before it on the same grid. */
export function searchFrom(grid: Grid, start: Hex): Search {
  let search = searches.get(grid);
  if (!search) searches.set(grid, (search = new Search(grid.size)));
  return search.begin(start);
}
