import { hashParts } from '#core/hash.ts';
import type { PublicKey } from '../identity.ts';
import { initialsOf, type Hosting } from '../link/rendezvous.ts';
import { sendRecords } from '../log/catch-up.ts';
import { replay, type Played } from '../log/replay.ts';
import type { OpenReplica } from '../replica.ts';
import type { Term } from '../succession/term.ts';
import type { GuestMessage, Message } from '../wire/messages.ts';
import type { Member } from './members.ts';
import { keysOf } from '../log/genesis.ts';

interface Comparison {
  readonly ours: Hosting['verdict'];
  readonly agrees: boolean | undefined;
}

/** Compares the host's log with each arrival's. The shorter catches up; if they differ, both stop. */
export class Reception {
  /** Devices with another history, and whether the players have chosen to carry on regardless. */
  private readonly others = new Map<PublicKey, boolean>();

  constructor(private readonly replica: OpenReplica) {}

  get dissenters(): PublicKey[] {
    return [...this.others].filter(([, isAnswered]) => !isAnswered).map(([key]) => key);
  }

  carryOn(): void {
    for (const key of this.others.keys()) this.others.set(key, true);
  }

  /** Says what the arrival has turned out to be. One that is ahead is told where the host's log ends. */
  async greet(
    member: Member,
    { at, tickets: offered }: Message<GuestMessage, 'hello'>,
    term: Term,
  ): Promise<'member' | 'stranger' | 'ahead' | 'dissenter'> {
    const { replica } = this;
    const { ledger, tickets } = replica;
    const isAhead = at !== null && at.round > ledger.round;
    if (at && !isAhead && at.mark !== (await ledger.markAt(at.round))) return this.dissent(member);
    await tickets.add(ledger.position, offered);
    const isMember = replica.isMember(member.key);
    if (!at && isMember) member.send({ type: 'genesis', genesis: ledger.position.genesis });
    if (at ?? isMember)
      await sendRecords(replica, member.key, at?.round ?? 1, (record) => member.send(record));
    if (!isMember && !isAhead) return 'stranger';
    if (!isAhead) this.others.delete(member.key);
    const { place, position } = ledger;
    member.send({ type: 'head', ...place, term, tickets: tickets.pending(position) });
    return isAhead ? 'ahead' : 'member';
  }

  /**
   * Compares logs with another host, by what it has announced. `ours` is what can be seen from here;
   * only the longer log can tell, so otherwise it is the rival's word, if it has given one.
   */
  async compare({ term, company, at, verdict }: Hosting): Promise<Comparison> {
    const { ledger } = this.replica;
    const ours =
      at && at.round <= ledger.round
        ? { mark: at.mark, agrees: at.mark === (await ledger.markAt(at.round)) }
        : null;
    const agrees = (ours ?? (verdict?.mark === ledger.mark ? verdict : null))?.agrees;
    if (agrees === false) this.noteDissent(term.key, company);
    return { ours, agrees };
  }

  /** Takes a closed round from a guest that is ahead. Says whether the log has grown. */
  async learn(
    member: Member,
    { record, isLast }: Message<GuestMessage, 'record'>,
  ): Promise<boolean> {
    const { ledger } = this.replica;
    if (record.round !== ledger.round) return false;
    const played = await this.replica.play(record);
    if (played.ok) await this.replica.catchUp(played.value, isLast);
    else this.dissent(member);
    return played.ok;
  }

  async explain(member: Member, round: number, proposal: Played | undefined): Promise<void> {
    const { ledger } = this.replica;
    const records = round < ledger.round ? (await ledger.records()).slice(0, round) : undefined;
    const after = records ? replay(ledger.position.genesis, records) : proposal?.after;
    if (after) member.send({ type: 'parts', hashes: hashParts(after.state) });
  }

  /** Only someone with a place at this table can stop its game, or a host whom such a one follows. */
  private noteDissent(key: PublicKey, company: readonly string[] = []): void {
    const { replica } = this;
    const seated = keysOf([...replica.roster, ...replica.ledger.position.table.roster]);
    const counts = replica.isMember(key) || seated.some((one) => company.includes(initialsOf(one)));
    if (counts && !this.others.has(key)) this.others.set(key, false);
  }

  private dissent(member: Member): 'dissenter' {
    this.noteDissent(member.key);
    member.send({ type: 'otherHistory' });
    return 'dissenter';
  }
}
