import { isCommitted } from '#core/orders/order.ts';
import { isInPlay } from '#core/view/sides.ts';
import { hexDigest } from '../codec.ts';
import type { Device } from '../device.ts';
import type { Replica } from '../replica.ts';
import type { Bookmarks } from './bookmarks.ts';
import type { Outbox } from './outbox.ts';

/** Whom a shared device waits for: a seat, or nobody while all of its own have committed. */
export interface HandOff {
  readonly seat: number | null;
  readonly hasPin: boolean;
}

/**
 * Which of a device's seats is looking at it. With several, each must take the chair afresh every
 * turn and leaves it on committing, and in between the screens are given nothing of any of them.
 */
export class Chair {
  private sitting: { seat: number; opened: number } | undefined;

  constructor(
    private readonly device: Device,
    private readonly replica: Replica,
    private readonly outboxes: ReadonlyMap<number, Outbox>,
    private readonly bookmarks: Bookmarks,
    private pins: Readonly<Partial<Record<number, string>>>,
  ) {}

  /** The seat whose view may be shown, if any. */
  get occupant(): number | undefined {
    const seats = [...this.outboxes.keys()];
    if (seats.length <= 1 || this.isCommon)
      return seats.find((seat) => seat === this.sitting?.seat) ?? seats.at(0);
    const { sitting } = this;
    const stays =
      sitting?.opened === this.replica.ledger?.position.opened && sitting?.seat === this.nextUp();
    return stays ? sitting?.seat : undefined;
  }

  /** Shared by seats that are all out of play. They have nothing left to hide, and no one playback. */
  get isCommon(): boolean {
    return this.outboxes.size > 1 && this.inPlay().length === 0;
  }

  get handOff(): HandOff | null {
    if (this.outboxes.size === 0 || this.occupant !== undefined) return null;
    const seat = this.nextUp();
    return seat === undefined ? { seat: null, hasPin: false } : { seat, hasPin: this.hasPin(seat) };
  }

  hasPin(seat: number): boolean {
    return this.pins[seat] !== undefined;
  }

  /** Returns false if the PIN is wrong. */
  take(seat: number, pin: string): boolean {
    if (this.hasPin(seat) && this.pins[seat] !== this.digestOf(pin)) return false;
    const opened = this.replica.ledger?.position.opened;
    if (opened !== undefined && seat === this.nextUp()) this.sitting = { seat, opened };
    return true;
  }

  /**
   * Only its owner sets a PIN, but anyone may clear one, so that forgetting it cannot end a game.
   * It keeps out a casual look, and its owner can tell if it has been cleared.
   */
  async setPin(seat: number, pin: string | null): Promise<void> {
    if (pin !== null && seat !== this.occupant) return;
    const pins = { ...this.pins, [seat]: pin === null ? undefined : this.digestOf(pin) };
    await this.device.store.write(['pins', pins]);
    this.pins = pins;
  }

  private nextUp(): number | undefined {
    const hasCommitted = (seat: number): boolean =>
      isCommitted(this.outboxes.get(seat)?.orders ?? []);
    return this.justBeaten() ?? this.inPlay().find((seat) => !hasCommitted(seat));
  }

  /** A seat that has been knocked out has one more go, to watch it happen. */
  private justBeaten(): number | undefined {
    const { state, opened } = this.replica.ledger?.last?.after ?? {};
    if (!state || !opened) return undefined;
    return [...this.outboxes.keys()].find((seat) => {
      const { outOnTurn, conceded } = state.standings[seat];
      return outOnTurn === state.turn - 1 && !conceded && this.bookmarks.of(seat).round < opened;
    });
  }

  private inPlay(): number[] {
    const state = this.replica.ledger?.position.state;
    const seats = state ? [...this.outboxes.keys()].filter((seat) => isInPlay(state, seat)) : [];
    return seats.sort((a, b) => a - b);
  }

  private digestOf(pin: string): string {
    return hexDigest('pin', this.device.membership.gameId, pin);
  }
}
