import type { PublicKey } from '../identity.ts';
import type { Peer } from '../link/link.ts';
import type { Player } from '../log/genesis.ts';
import { gistOf } from '../log/petitions.ts';
import type { HostMessage } from '../wire/messages.ts';
import type { Roll } from '../wire/roll.ts';

export type Member = Peer<HostMessage>;

/** Guests count a running clock down for themselves, and are put right this often. */
const CLOCK_STEP_MS = 10_000;

/** The devices that a host has brought up to date, and goes on keeping so. */
export class Members {
  private readonly byKey = new Map<PublicKey, Member>();
  private readonly rollsSent = new WeakMap<Member, string>();

  get keys(): PublicKey[] {
    return [...this.byKey.keys()];
  }

  /** A key's new link replaces its old one, which may be dead without either end knowing yet. */
  add(member: Member): void {
    const old = this.byKey.get(member.key);
    this.byKey.set(member.key, member);
    this.rollsSent.delete(member);
    if (old !== member) old?.close();
  }

  has(member: Member): boolean {
    return this.byKey.get(member.key) === member;
  }

  remove(member: Member): void {
    if (this.has(member)) this.byKey.delete(member.key);
  }

  all(): Member[] {
    return [...this.byKey.values()];
  }

  connected(roster: readonly Player[]): boolean[] {
    return roster.map((player) => player.kind === 'bot' || this.byKey.has(player.key));
  }

  broadcast(message: HostMessage): void {
    for (const member of this.all()) member.send(message);
  }

  /** Sent only when it has changed: even a repeat would betray that somebody had given an order. */
  callRoll(roll: Roll): void {
    const { times, tickets, petition } = roll;
    const coarse =
      times && [times.deadlineMs, ...times.reservesMs].map((ms) => Math.ceil(ms / CLOCK_STEP_MS));
    const text = JSON.stringify([
      { ...roll, times: null, tickets: tickets.map(({ key }) => key), petition: gistOf(petition) },
      [coarse, times?.running, times?.pausedBy],
    ]);
    for (const member of this.all()) {
      if (this.rollsSent.get(member) !== text) member.send(roll);
      this.rollsSent.set(member, text);
    }
  }
}
