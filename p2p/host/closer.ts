import { botOrders } from '#core/bot/bot.ts';
import { viewOf } from '#core/state.ts';
import { isInPlay } from '#core/view/sides.ts';
import { hexDigest } from '../codec.ts';
import type { Identity, PublicKey } from '../identity.ts';
import { signDecree } from '../log/decree.ts';
import { RECORD_FAULTS } from '../log/faults.ts';
import { unsigned } from '../log/journal.ts';
import type { Petition } from '../log/petition.ts';
import { markOf, type Position } from '../log/position.ts';
import type { LogRecord, SignedJournal } from '../log/record.ts';
import type { Played } from '../log/replay.ts';
import { closeTurn, type Business } from '../log/turn.ts';
import type { OpenReplica } from '../replica.ts';
import { messageOf } from '../result.ts';
import type { Vote } from '../succession/ballot.ts';
import { isSameTerm, type Term } from '../succession/term.ts';
import type { GuestMessage, HostMessage, Message } from '../wire/messages.ts';
import { Electorate, type Voices } from './electorate.ts';

const STAND_IN_LEVEL = 'normal';
const VOTING_MS = 5000;

/** What a round that is due to close would hold: a turn, or a decree. */
export type Agenda =
  | (Business & { readonly journals: readonly SignedJournal[] })
  | (Pick<Business, 'tickets'> & { readonly petition: Petition });

/**
 * Closes rounds for one term. It first hears from a quorum, and proposes again whatever they hold
 * from an earlier host. A proposal is closed, and may be shown, once a quorum has stored it in this
 * term. Any two quorums share a device, so a round that anyone has seen cannot be lost or replaced.
 */
export class Closer {
  readonly electorate = new Electorate();
  /** Orders with which the turn could not be resolved, and why. */
  private failed: { agenda: string; detail: string } | undefined;
  private voting:
    | { played: Played; mark: string; ayes: Map<PublicKey, readonly Vote[]>; waitedMs: number }
    | undefined;

  constructor(
    readonly term: Term,
    private readonly identity: Identity,
    private readonly replica: OpenReplica,
    private readonly broadcast: (message: HostMessage) => void,
  ) {}

  /** While there is one, the open turn takes no more orders. */
  get proposal(): Played | undefined {
    const played = this.voting?.played;
    return played?.record.round === this.replica.ledger.round ? played : undefined;
  }

  /** Those of some connected devices that count towards a quorum. One that will not store a proposal does not. */
  present(devices: readonly PublicKey[]): Voices {
    const voting = this.proposal && this.voting;
    const isOverdue = voting && voting.waitedMs >= VOTING_MS;
    return this.electorate.among(
      isOverdue ? devices.filter((device) => voting.ayes.has(device)) : devices,
    );
  }

  advance(elapsedMs: number): void {
    if (this.voting) this.voting.waitedMs += elapsedMs;
  }

  get fault(): string | undefined {
    return this.failed?.detail;
  }

  vote(device: PublicKey, { term, mark, votes }: Message<GuestMessage, 'stored'>): void {
    if (isSameTerm(term, this.term) && mark === this.voting?.mark)
      this.voting.ayes.set(device, votes);
  }

  /** Takes the next step if it is due, and says whether it did. */
  async step(agenda: () => Agenda | undefined): Promise<boolean> {
    const { electorate, identity, proposal, voting } = this;
    const { ledger, ballot } = this.replica;

    if (!proposal || !voting) {
      if (!electorate.hasPromises(ledger.position)) return false;
      const hadFault = this.fault;
      const inherited = electorate.inherited(ledger.round);
      const played = inherited
        ? await this.rehearse(inherited.record)
        : await this.compose(agenda());
      // Stored before it is sent, so that one term never has two proposals for a round.
      if (!played || !(await ballot.accept(this.term, played.record)))
        return this.fault !== hadFault;
      this.voting = { played, mark: markOf(played.after), ayes: new Map(), waitedMs: 0 };
      this.broadcast({ type: 'propose', term: this.term, record: played.record });
      return true;
    }

    voting.ayes.set(identity.key, ballot.pledge(ledger.round).votes);
    if (!electorate.isQuorum(ledger.position, voting.ayes)) return false;
    await ledger.close(proposal);
    this.broadcast({ type: 'closed', mark: voting.mark });
    return true;
  }

  private async rehearse(record: LogRecord): Promise<Played> {
    const played = await this.replica.play(record);
    if (played.ok) return played.value;
    throw new Error(
      `The proposal for round ${record.round} cannot be used: ${RECORD_FAULTS[played.fault]}.`,
    );
  }

  private async compose(agenda: Agenda | undefined): Promise<Played | undefined> {
    if (!agenda) return undefined;
    if ('petition' in agenda) {
      const { position } = this.replica.ledger;
      return this.rehearse(signDecree(position, agenda.tickets, agenda.petition, this.identity));
    }
    const { journals: signed, ...business } = agenda;
    const name = hexDigest('agenda', this.replica.ledger.mark, signed);
    if (name === this.failed?.agenda) return undefined;
    const position = await this.replica.ledger.soundPosition();
    this.failed = undefined;
    try {
      const journals = signed.map((journal, seat) =>
        journal.signature ? journal : botJournal(position, seat),
      );
      return closeTurn(position, journals, this.identity, business);
    } catch (error) {
      this.failed = { agenda: name, detail: messageOf(error) };
      return undefined;
    }
  }
}

/** Empty, unless a bot plays the seat. */
function botJournal(position: Position, seat: number): SignedJournal {
  const { table, state } = position;
  const player = table.roster[seat];
  const level = player.kind === 'bot' ? player.level : table.standIns[seat] && STAND_IN_LEVEL;
  const orders = level && isInPlay(state, seat) ? botOrders(viewOf(state, seat), level) : [];
  return unsigned(position, seat, orders);
}
