import { lowest, range } from './pick.ts';

/** A hex is its index on the map, row by row. Odd rows sit half a hex to the right. */
export type Hex = number;

export const SIDES = 6;
export const OFF_MAP = -1;

/** The geometry of a map: which hexes touch, and how far apart they are. */
export class Grid {
  readonly size: number;
  /** The hex across each side of each hex, or OFF_MAP: `neighbours` in one array, for hot loops. */
  readonly links: Int32Array;
  /** The slanted column and the row of each hex, in which distance is simple. */
  private readonly slants: Int16Array;
  private readonly rows: Int16Array;
  /** By radius and row parity: how far each hex of a disc is from its centre, as a difference of indexes. */
  private readonly strides: (readonly number[] | undefined)[] = [];
  private readonly touching: (readonly Hex[])[];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.size = width * height;
    this.rows = Int16Array.from({ length: this.size }, (_, hex) => Math.floor(hex / width));
    this.slants = this.rows.map((row, hex) => (hex % width) - (row >> 1));
    this.touching = Array.from({ length: this.size }, (_, hex) => this.within(hex, 1).slice(1));
    this.links = new Int32Array(this.size * SIDES).fill(OFF_MAP);
    this.touching.forEach((hexes, hex) => this.links.set(hexes, hex * SIDES));
  }

  column(hex: Hex): number {
    return hex % this.width;
  }

  row(hex: Hex): number {
    return this.rows[hex];
  }

  at(column: number, row: number): Hex | undefined {
    const onMap = column >= 0 && column < this.width && row >= 0 && row < this.height;
    return onMap ? row * this.width + column : undefined;
  }

  distance(a: Hex, b: Hex): number {
    return lengthOf(this.slants[a] - this.slants[b], this.rows[a] - this.rows[b]);
  }

  neighbours(hex: Hex): readonly Hex[] {
    return this.touching[hex];
  }

  isOnRim(hex: Hex): boolean {
    return this.touching[hex].length < SIDES;
  }

  /** A straight line of steps from one hex, which is left out, to another. */
  line(from: Hex, to: Hex): Hex[] {
    const steps: Hex[] = [];
    for (let hex = from; hex !== to; steps.push(hex)) {
      const nearer = this.neighbours(hex).filter(
        (next) => this.distance(next, to) < this.distance(hex, to),
      );
      hex = lowest(nearer, (next) => this.offLine(from, to, next)) ?? to;
    }
    return steps;
  }

  /** The hex and all those within `radius` of it, nearest first. */
  within(centre: Hex, radius: number): readonly Hex[] {
    const { width, height } = this;
    const row = this.row(centre);
    const column = centre - row * width;
    const offsets = offsetsWithin(radius, row % 2);
    if (Math.min(column, row, width - 1 - column, height - 1 - row) < radius) {
      const hexes = offsets.map(({ across, down }) => this.at(column + across, row + down));
      return hexes.filter((hex) => hex !== undefined);
    }
    const strides = (this.strides[2 * radius + (row % 2)] ??= offsets.map(
      ({ across, down }) => down * width + across,
    ));
    const hexes = strides.slice();
    for (let index = 0; index < hexes.length; index++) hexes[index] += centre;
    return hexes;
  }

  private offLine(from: Hex, to: Hex, hex: Hex): number {
    const { slants, rows } = this;
    const across = (slants[to] - slants[from]) * (rows[hex] - rows[from]);
    return Math.abs(across - (rows[to] - rows[from]) * (slants[hex] - slants[from]));
  }
}

export interface Offset {
  readonly across: number;
  readonly down: number;
  readonly distance: number;
}

const offsetsByKind: (readonly Offset[] | undefined)[] = [];

/** A hex's surroundings are the same anywhere, but for whether its row is odd or even. Nearest first. */
export function offsetsWithin(radius: number, rowParity: number): readonly Offset[] {
  return (offsetsByKind[2 * radius + rowParity] ??= measureOffsets(radius, rowParity));
}

function measureOffsets(radius: number, rowParity: number): Offset[] {
  const steps = range(2 * radius + 1).map((index) => index - radius);
  return steps
    .flatMap((down) =>
      steps.map((across) => {
        const distance = lengthOf(across - ((rowParity + down) >> 1), down);
        return { across, down, distance };
      }),
    )
    .filter(({ distance }) => distance <= radius)
    .sort((a, b) => a.distance - b.distance);
}

function lengthOf(slant: number, row: number): number {
  return (Math.abs(slant) + Math.abs(row) + Math.abs(slant + row)) >> 1;
}

const grids = new Map<string, Grid>();

/** Grids never change and take a while to make, so maps of one size share one. */
export function gridOf({ width, height }: { width: number; height: number }): Grid {
  const key = `${width}x${height}`;
  const grid = grids.get(key) ?? new Grid(width, height);
  grids.set(key, grid);
  return grid;
}
