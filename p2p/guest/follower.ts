import type { Device } from '../device.ts';
import type { Peer } from '../link/link.ts';
import { sendTurns } from '../log/catch-up.ts';
import { firstDifference } from '../log/difference.ts';
import { markOf } from '../log/position.ts';
import type { TurnRecord } from '../log/record.ts';
import type { PlayedTurn } from '../log/turn.ts';
import type { OpenReplica, Replica } from '../replica.ts';
import type { Trouble } from '../status.ts';
import { isSameTerm, type Term } from '../succession/term.ts';
import type { GuestMessage, HostMessage, Message } from '../wire/messages.ts';
import type { Roll } from '../wire/roll.ts';

export type LogMessage = Message<
  HostMessage,
  'turn' | 'head' | 'ready' | 'again' | 'propose' | 'closed' | 'otherHistory' | 'parts' | 'legacy'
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
  private refused: TurnRecord | undefined;

  constructor(
    private readonly device: Device,
    private readonly replica: Replica,
    readonly host: Peer<GuestMessage>,
    private readonly declare: () => Pick<Message<GuestMessage, 'pledge'>, 'orders' | 'times'>,
  ) {}

  /** The turn takes no more orders, and waits for a quorum to store it. */
  get isClosing(): boolean {
    const { ledger, ballot } = this.replica;
    const proposal = ledger && ballot.pledge(ledger.turn).proposal;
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
    const at = ledger ? { turn: ledger.turn, mark: ledger.mark } : null;
    this.host.send({ type: 'hello', at, tickets: [...tickets.known] });
  }

  async receive(message: LogMessage): Promise<void> {
    if (message.type === 'again') return this.hello();
    const replica = this.replica.opened;
    if (!replica) return;
    if (message.type === 'parts') return this.explain(replica, message.hashes);
    if (message.type === 'legacy') {
      await replica.ballot.inherit(message.legacy, replica.ledger.turn);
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
    if (message.type === 'turn') return ledger.close(played);
    const { term, record } = message;
    if (!this.inStep || term.key !== this.host.key) return;
    if (!(await ballot.accept(term, record))) return this.hello();
    const { votes } = ballot.pledge(record.turn);
    this.host.send({ type: 'stored', term, mark: markOf(played.after), votes });
  }

  /** Nothing, if it is not of the open turn or is unsound. */
  private async play({ ledger }: OpenReplica, record: TurnRecord): Promise<PlayedTurn | undefined> {
    if (record.turn !== ledger.turn) return undefined;
    const played = await ledger.play(record);
    if (played.ok) return played.value;
    const { fault } = played;
    this.stop({ kind: 'badRecord', turn: record.turn, fault, difference: null });
    this.refused = record;
    if (fault === 'turnHashDiffers') this.host.send({ type: 'explain', turn: record.turn });
    return undefined;
  }

  private async compare(replica: OpenReplica, head: Message<HostMessage, 'head'>): Promise<void> {
    const [{ ledger, tickets }, { host }] = [replica, this];
    if (!this.isOwnHost) {
      // A turn could not be stored. It says hello again when the store is working.
      if (head.turn > ledger.turn) return;
      const isAhead = head.turn < ledger.turn;
      await (isAhead ? tickets.add(ledger.position, head.tickets) : tickets.replace(head.tickets));
      // Even of another history the turns are sent, since that is how the host finds out.
      await sendTurns(replica, host.key, head.turn, (turn) => host.send(turn));
      if (head.mark !== (await ledger.markAt(head.turn))) return this.differ();
      this.isImpostor = !replica.isMember(host.key) || head.term.key !== host.key;
      if (this.isImpostor) return;
      if (isAhead) return this.hello();
    }
    this.term = head.term;
  }

  /** One that has promised a higher term says so, and the host then goes higher still. */
  private async pledge({ ledger, ballot }: OpenReplica): Promise<void> {
    if (!this.term) return;
    this.inStep = await ballot.follow(this.term);
    const { turn } = ledger;
    this.host.send({
      type: 'pledge',
      turn,
      pledge: ballot.pledge(turn),
      ...this.declare(),
    });
  }

  private explain({ ledger }: OpenReplica, hashes: readonly string[]): void {
    const { trouble, refused } = this;
    if (trouble?.kind !== 'badRecord' || !refused) return;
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
