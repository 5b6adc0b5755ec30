import type { PublicKey } from '../identity.ts';
import type { Electorate } from './electorate.ts';
import type { Members } from './members.ts';

/** A new host waits this long for a device that may have orders that it has not heard of. */
const GRACE_MS = 3000;

export type Presence = 'here' | 'away' | 'left';

/** What a host knows of each device: whether it is about, and whether it has more orders to send. */
export class Register {
  /** For each device that has pledged, how many orders it then had for each seat, and in which round. */
  private readonly declared = new Map<PublicKey, { round: number; orders: readonly number[] }>();
  /** Those who left, and have come back before their votes did. */
  private readonly returned = new Set<PublicKey>();
  private graceMs = GRACE_MS;

  constructor(
    private readonly members: Members,
    private readonly electorate: () => Electorate,
  ) {}

  advance(elapsedMs: number): void {
    this.graceMs -= elapsedMs;
  }

  /** Called before the device is counted as a member. */
  arrived(key: PublicKey, round: number): void {
    this.declared.delete(key);
    if (this.presenceOf(key, round) === 'left') this.returned.add(key);
  }

  pledged(key: PublicKey, round: number, orders: readonly number[]): void {
    this.declared.set(key, { round, orders });
  }

  left(key: PublicKey): void {
    this.returned.delete(key);
  }

  recalled(key: PublicKey): void {
    this.declared.delete(key);
    this.graceMs = GRACE_MS;
  }

  presenceOf(key: PublicKey, round: number): Presence {
    if (this.members.keys.includes(key)) return 'here';
    return !this.returned.has(key) && this.electorate().hasLeft(key, round) ? 'left' : 'away';
  }

  /** Whether a device, if it is still about, has sent all the orders that it has for a seat. */
  isSettled(key: PublicKey, round: number, seat: number, held: number): boolean {
    const [declared, presence] = [this.declared.get(key), this.presenceOf(key, round)];
    if (presence !== 'here')
      return presence === 'left' || declared !== undefined || this.graceMs <= 0;
    return (
      declared !== undefined &&
      (declared.round !== round || held >= (declared.orders.at(seat) ?? 0))
    );
  }
}
