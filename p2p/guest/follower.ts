import type { Device } from '../device.ts';
import type { Peer } from '../link/link.ts';
import { sendRecords } from '../log/catch-up.ts';
import { firstDifference } from '../log/difference.ts';
import type { Petition } from '../log/petition.ts';
import { gistOf } from '../log/petitions.ts';
import { markOf } from '../log/position.ts';
import type { LogRecord } from '../log/record.ts';
import type { Played } from '../log/replay.ts';
import type { OpenReplica, Replica } from '../replica.ts';
import type { Trouble } from '../status.ts';
import { isSameTerm, type Term } from '../succession/term.ts';
import type { GuestMessage, HostMessage, Message } from '../wire/messages.ts';
import type { Roll } from '../wire/roll.ts';

export type LogMessage = Message<
  HostMessage,
  'record' | 'head' | 'ready' | 'again' | 'propose' | 'closed' | 'otherHistory' | 'parts' | 'legacy'
>;

/** Keeps a ledger in step with the host's at the end of one link, checking every record for itself. */
export class Follower {
  /** The host's term, once the logs are known to end together. */
  term: Term | undefined;
  /** It has given that term its pledge, and so may send orders. */
  inStep = false;
  /** The latest from this host. */
  roll: Roll | undefined;
  /** What is wrong, if the two cannot be brought to agree. The ledger is then left as it was. */
  trouble: Trouble | undefined;
  /** The host has turned out to have no place at this table. */
  isImpostor = false;
  private petitioned = '';
  private refused: LogRecord | undefined;

  constructor(
    private readonly device: Device,
    private readonly replica: Replica,
    readonly host: Peer<GuestMessage>,
    private readonly declare: () => Pick<Message<GuestMessage, 'pledge'>, 'orders' | 'times'>,
  ) {}

  /** The turn takes no more orders, and waits for a quorum to store it. */
  get isClosing(): boolean {
    const { ledger, ballot } = this.replica;
    const proposal = ledger && ballot.pledge(ledger.round).proposal;
    return !!proposal && this.term !== undefined && isSameTerm(proposal.term, this.term);
  }

  get hasOtherHistory(): boolean {
    return this.trouble?.kind === 'otherHistory';
  }

  /** A host's own guest shares its ledger, and so has nothing to copy or to vote on. */
  get isOwnHost(): boolean {
    return this.host.key === this.device.identity.key;
  }

  hello(): void {
    const { ledger, tickets } = this.replica;
    [this.inStep, this.term, this.trouble] = [false, undefined, undefined];
    this.petitioned = '';
    this.host.send({ type: 'hello', at: ledger?.place ?? null, tickets: [...tickets.known] });
  }

  /** Passes on a petition, or an answer to one, that the host's roll lacks. */
  petition(petition: Petition | undefined): void {
    const gist = gistOf(petition);
    if (!petition || !this.inStep || [this.petitioned, gistOf(this.roll?.petition)].includes(gist))
      return;
    this.petitioned = gist;
    this.host.send({ type: 'petition', petition });
  }

  async receive(message: LogMessage): Promise<void> {
    if (message.type === 'again') return this.hello();
    const replica = this.replica.opened;
    if (!replica) return;
    if (message.type === 'parts') return this.explain(replica, message.hashes);
    if (message.type === 'legacy') {
      await replica.ballot.inherit(message.legacy, replica.ledger.round);
      return this.inStep ? this.pledge(replica) : undefined;
    }
    if (this.trouble) return;
    if (message.type === 'otherHistory') return this.differ();
    if (message.type === 'ready') return this.pledge(replica);
    if (message.type === 'head') return this.compare(replica, message);
    if (this.isOwnHost) return;

    const { ledger, ballot } = replica;
    if (message.type === 'closed') {
      // While it is catching up, this is news that the catch-up will bring anyway.
      if (!this.term || ledger.mark === message.mark) return;
      const { rehearsed } = ledger;
      return rehearsed && markOf(rehearsed.after) === message.mark
        ? ledger.close(rehearsed)
        : this.hello();
    }
    const played = await this.play(replica, message.record);
    if (!played) return;
    if (message.type === 'record') return replica.catchUp(played, message.isLast);
    const { term, record } = message;
    if (!this.inStep || term.key !== this.host.key) return;
    if (!(await ballot.accept(term, record))) return this.hello();
    const { votes } = ballot.pledge(record.round);
    this.host.send({ type: 'stored', term, mark: markOf(played.after), votes });
  }

  /** Nothing, if it is not of the open round or is unsound. */
  private async play(replica: OpenReplica, record: LogRecord): Promise<Played | undefined> {
    const { ledger } = replica;
    if (record.round !== ledger.round) return undefined;
    const played = await replica.play(record);
    if (played.ok) return played.value;
    const { fault } = played;
    const { turn } = ledger;
    this.stop(
      fault === 'recovery'
        ? { kind: 'otherHistory' }
        : { kind: 'badRecord', turn, fault, difference: null },
    );
    this.refused = record;
    if (fault.endsWith('HashDiffers')) this.host.send({ type: 'explain', round: record.round });
    return undefined;
  }

  private async compare(replica: OpenReplica, head: Message<HostMessage, 'head'>): Promise<void> {
    const [{ ledger, tickets }, { host }] = [replica, this];
    if (!this.isOwnHost) {
      // A round could not be stored. It says hello again when the store is working.
      if (head.round > ledger.round) return;
      const isAhead = head.round < ledger.round;
      await (isAhead ? tickets.add(ledger.position, head.tickets) : tickets.replace(head.tickets));
      // Even of another history the rounds are sent, since that is how the host finds out.
      await sendRecords(replica, host.key, head.round, (record) => host.send(record));
      if (head.mark !== (await ledger.markAt(head.round))) return this.differ();
      this.isImpostor = !replica.isMember(host.key) || head.term.key !== host.key;
      if (this.isImpostor) return;
      if (isAhead) return this.hello();
      await replica.caughtUp();
    }
    this.term = head.term;
  }

  /** One that has promised a higher term says so, and the host then goes higher still. */
  private async pledge({ ledger, ballot }: OpenReplica): Promise<void> {
    if (!this.term) return;
    this.inStep = await ballot.follow(this.term);
    const { round } = ledger;
    this.host.send({ type: 'pledge', round, pledge: ballot.pledge(round), ...this.declare() });
  }

  private explain({ ledger }: OpenReplica, hashes: readonly string[]): void {
    const { trouble, refused } = this;
    if (trouble?.kind !== 'badRecord' || refused?.kind !== 'turn') return;
    this.trouble = { ...trouble, difference: firstDifference(ledger.position, refused, hashes) };
  }

  /** Another history stops the game only if the host has a place in this one. */
  private differ(): void {
    if (this.replica.isMember(this.host.key)) this.stop({ kind: 'otherHistory' });
    else this.isImpostor = true;
  }

  private stop(trouble: Trouble): void {
    [this.trouble, this.inStep] = [trouble, false];
  }
}
