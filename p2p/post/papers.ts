import * as v from 'valibot';
import { MAX_SEATS } from '#core/rules/ruleset.ts';
import { list } from '#core/schema.ts';
import { lineSchema, MAX_LINES } from '../chat/line.ts';
import type { PublicKey } from '../identity.ts';
import { petitionSchema } from '../log/petition.ts';
import { gistOf } from '../log/petitions.ts';
import { ticketSchema, type Ticket } from '../log/ticket.ts';
import type { OpenReplica } from '../replica.ts';

/** What files carry besides turns and orders. Each item is signed by its author, and any two sets merge. */
export const papersSchema = v.strictObject({
  chat: list(lineSchema, 0, MAX_LINES),
  /** Tickets that no round has carried, and claims that have yet to become tickets. */
  tickets: list(ticketSchema, 0, 2 * MAX_SEATS),
  petition: v.nullable(petitionSchema),
});
export type Papers = v.InferOutput<typeof papersSchema>;

/** Enough of some papers to tell what they lack. */
export interface Heard {
  readonly lines: readonly (readonly [PublicKey, number])[];
  readonly gists: readonly string[];
}

export function papersOf(replica: OpenReplica): Papers {
  const { ledger, transcript, tickets, post } = replica;
  return {
    chat: transcript.lines.filter(({ key }) => replica.seatsEverHeld(key).length > 0),
    tickets: [...tickets.pending(ledger.position), ...post.claims],
    petition: replica.petition ?? null,
  };
}

/** Those that were not in the last game file to reach this device. */
export function unheardPapersOf(replica: OpenReplica): Papers {
  const { chat, tickets, petition } = papersOf(replica);
  const { lines = [], gists = [] } = replica.post.saved.heard ?? {};
  const counts = new Map(lines);
  return {
    chat: chat.filter(({ key, index }) => index >= (counts.get(key) ?? 0)),
    tickets: tickets.filter((ticket) => !gists.includes(ticketGist(ticket))),
    petition: gists.includes(gistOf(petition)) ? null : petition,
  };
}

export function heardIn({ chat, tickets, petition }: Papers): Heard {
  const lines = [...new Map(chat.map(({ key, index }) => [key, index + 1]))];
  return { lines, gists: [...tickets.map(ticketGist), gistOf(petition)] };
}

export function areBlank({ chat, tickets, petition }: Papers): boolean {
  return chat.length === 0 && tickets.length === 0 && !petition;
}

/** Keeps whatever is genuine and new. */
export async function takePapers(replica: OpenReplica, papers: Papers): Promise<void> {
  await replica.post.addClaims(papers.tickets);
  if (papers.petition) await replica.petitions.merge(replica.position, papers.petition);
  await replica.transcript.add(replica, papers.chat);
}

export type PaperNews = 'ownSeat' | 'seat' | 'petition' | 'chat' | 'duplicate';

/** The weightiest thing that a device has learnt. */
export function newsBetween(before: Papers, after: Papers, own: PublicKey): PaperNews {
  const known = before.tickets.map(ticketGist);
  const fresh = after.tickets.filter((ticket) => !known.includes(ticketGist(ticket)));
  if (fresh.length > 0) return fresh.some(({ key }) => key === own) ? 'ownSeat' : 'seat';
  if (gistOf(before.petition) !== gistOf(after.petition)) return 'petition';
  return after.chat.length > before.chat.length ? 'chat' : 'duplicate';
}

export function ticketGist({ seat, key, grants }: Ticket): string {
  return [seat, key, grants.length].join();
}
