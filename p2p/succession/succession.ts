import type { PublicKey } from '../identity.ts';
import { ticksIn } from '../limits.ts';
import type { Hosting } from '../link/rendezvous.ts';
import { outranks, type Standing } from './term.ts';

/** The first in line claims after this much silence from any host, and each other a step later. */
const PATIENCE_TICKS = ticksIn(3000);
const STEP_TICKS = ticksIn(1000);
/** A link that the far end has closed is better evidence, and leaves only this long for an answer. */
const AFTER_HANG_UP_TICKS = ticksIn(1500);

/** When to take over as host, and when to give way. It decides, and leaves the doing to its owner. */
export class Succession {
  private silentTicks = 0;
  /** Those who were there at the last roll, in order from the host's seat. */
  private line: readonly PublicKey[] = [];

  constructor(private readonly key: PublicKey) {}

  setLine(line: readonly PublicKey[]): void {
    this.line = line;
  }

  /** There has been a sign of life from a host, so many ticks ago. */
  heardFromHost(ticksAgo = 0): void {
    this.silentTicks = Math.min(this.silentTicks, ticksAgo);
  }

  hostHungUp(): void {
    this.silentTicks = Math.max(this.silentTicks, PATIENCE_TICKS - AFTER_HANG_UP_TICKS);
  }

  /** Says whether it is now this device's turn to claim. */
  tick(): boolean {
    const place = this.line.indexOf(this.key);
    const rank = place < 0 ? this.line.length : place;
    return ++this.silentTicks >= PATIENCE_TICKS + rank * STEP_TICKS;
  }
}

/** The line starts after the host and goes round the table. */
export function lineAfter(host: PublicKey, keys: readonly PublicKey[]): PublicKey[] {
  const start = keys.indexOf(host) + 1;
  return [...new Set([...keys.slice(start), ...keys.slice(0, start)])].filter(
    (key) => key !== host,
  );
}

/**
 * Whether to leave one host, which may be this device, for another. A key that is not at the table
 * may have joined since this device last heard, and so is worth asking only if there is no quorum here.
 */
export function isWorthFollowing(rival: Hosting, isKnown: boolean, present: Standing): boolean {
  return outranks(rival, present) && (isKnown || !present.quorate);
}
