import type { GameStore } from '../store.ts';
import type { Player } from './genesis.ts';
import type { Position } from './position.ts';
import { isValid, withTickets, type Ticket } from './ticket.ts';

/** The tickets that this device knows of and no turn has yet carried. Their holders play at once. */
export class Tickets {
  private checked: { position: Position; valid: Ticket[] } | undefined;

  private constructor(
    private readonly store: GameStore,
    /** Unchecked, since a newcomer holds its own before it has a log to check it by. */
    public known: readonly Ticket[],
  ) {}

  static async open(store: GameStore): Promise<Tickets> {
    return new Tickets(store, (await store.read('tickets')) ?? []);
  }

  pending(position: Position): Ticket[] {
    if (this.checked?.position !== position)
      this.checked = { position, valid: sift(position, this.known) };
    return this.checked.valid;
  }

  roster(position: Position): Player[] {
    return withTickets(position.table.roster, this.pending(position));
  }

  /** A host's way: the first for each seat stands. */
  async add(position: Position, offered: readonly Ticket[]): Promise<void> {
    const pending = this.pending(position);
    const fresh = offered.filter(({ seat }) => !pending.some((ticket) => ticket.seat === seat));
    if (fresh.length > 0) await this.replace([...pending, ...sift(position, fresh)]);
  }

  /** A guest's way: its host has the last word. */
  async replace(tickets: readonly Ticket[]): Promise<void> {
    const namesOf = (all: readonly Ticket[]): string =>
      all.map(({ seat, key }) => `${seat}${key}`).join();
    if (namesOf(tickets) === namesOf(this.known)) return;
    await this.store.write(['tickets', tickets]);
    [this.known, this.checked] = [tickets, undefined];
  }
}

/** Those that are valid, and of those the first for each seat. */
export function sift(position: Position, tickets: readonly Ticket[]): Ticket[] {
  const valid = tickets.filter((ticket) => isValid(position, ticket));
  return valid.filter((ticket) => valid.find(({ seat }) => seat === ticket.seat) === ticket);
}
