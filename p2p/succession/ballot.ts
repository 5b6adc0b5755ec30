import * as v from 'valibot';
import { MAX_SEATS } from '#core/rules/ruleset.ts';
import { integer, list } from '#core/schema.ts';
import { publicKeySchema, type PublicKey } from '../identity.ts';
import { MAX_ROUNDS } from '../limits.ts';
import { recordSchema, type LogRecord } from '../log/record.ts';
import type { GameStore } from '../store.ts';
import { isAbove, NO_TERM, termSchema, type Term } from './term.ts';

const FOREVER = MAX_ROUNDS + 3;

/** The right to vote in a key's name for some rounds. At any time one device at most holds it. */
const voteSchema = v.strictObject({
  key: publicKeySchema,
  from: integer(1, FOREVER),
  until: integer(1, FOREVER),
});
export type Vote = v.InferOutput<typeof voteSchema>;
export const votesSchema = list(voteSchema, 0, 4 * MAX_SEATS);

const proposalSchema = v.strictObject({ term: termSchema, record: recordSchema });
export type Proposal = v.InferOutput<typeof proposalSchema>;

/** All that a voter must not forget. It is what a device promises a host, and what it leaves to an heir. */
export const pledgeSchema = v.strictObject({
  /** It will store no proposal of a lower term than this. */
  term: termSchema,
  /** The last that it stored. */
  proposal: v.nullable(proposalSchema),
  votes: votesSchema,
});
export type Pledge = v.InferOutput<typeof pledgeSchema>;

export function keysVoting(votes: readonly Vote[], round: number): PublicKey[] {
  return votes.filter(({ from, until }) => from <= round && round <= until).map(({ key }) => key);
}

/** A device's part in closing rounds. Each change is on disk before anyone is told of it. */
export class Ballot {
  private constructor(
    private readonly store: GameStore,
    private saved: Pledge,
  ) {}

  static async open(store: GameStore, key: PublicKey): Promise<Ballot> {
    const fresh = { term: NO_TERM, proposal: null, votes: [{ key, from: 1, until: FOREVER }] };
    return new Ballot(store, (await store.read('ballot')) ?? fresh);
  }

  get term(): Term {
    return this.saved.term;
  }

  /** With only what bears on a round and those after it. */
  pledge(round: number): Pledge {
    const { term, proposal, votes } = this.saved;
    return {
      term,
      proposal: proposal?.record.round === round ? proposal : null,
      votes: votes.filter(({ until }) => until >= round),
    };
  }

  /** Returns false if it has already promised a higher term. */
  async follow(term: Term): Promise<boolean> {
    if (isAbove(this.term, term)) return false;
    if (isAbove(term, this.term)) await this.keep({ ...this.saved, term });
    return true;
  }

  /** Returns false if it has promised a higher term. */
  async accept(term: Term, record: LogRecord): Promise<boolean> {
    if (isAbove(this.term, term)) return false;
    await this.keep({ ...this.saved, term, proposal: { term, record } });
    return true;
  }

  /**
   * Gives up some votes for this round and the next, by when a record will have said that it has left.
   * What this returns must be sent once only: sent twice, two devices might cast them.
   */
  async bequeath(round: number, isGiven: (voter: PublicKey) => boolean): Promise<Pledge> {
    const pledge = this.pledge(round);
    const cut = (from: number, until: number): Vote[] =>
      pledge.votes
        .filter(({ key }) => isGiven(key))
        .map((vote) => ({
          ...vote,
          from: Math.max(vote.from, from),
          until: Math.min(vote.until, until),
        }))
        .filter((vote) => vote.from <= vote.until);
    const kept = pledge.votes.filter(({ key }) => !isGiven(key));
    await this.keep({ ...this.saved, votes: [...kept, ...cut(round + 2, FOREVER)] });
    return { ...pledge, votes: cut(round, round + 1) };
  }

  /** From now on it is bound by the leaver's promise as well as its own. */
  async inherit(legacy: Pledge, round: number): Promise<void> {
    const own = this.pledge(round);
    // A leaver that is ahead may hold a proposal that this device has no place for.
    if ((legacy.proposal?.record.round ?? round) > round) return;
    const theirs = legacy.proposal?.record.round === round ? legacy.proposal : null;
    await this.keep({
      term: isAbove(legacy.term, own.term) ? legacy.term : own.term,
      proposal: later(own.proposal, theirs),
      votes: [...own.votes, ...legacy.votes],
    });
  }

  private async keep(saved: Pledge): Promise<void> {
    await this.store.write(['ballot', saved]);
    this.saved = saved;
  }
}

export function later(a: Proposal | null, b: Proposal | null): Proposal | null {
  return !a || (b && isAbove(b.term, a.term)) ? b : a;
}
