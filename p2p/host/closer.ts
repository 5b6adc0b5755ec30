import { botOrders } from '#core/bot/bot.ts';
import { viewOf } from '#core/state.ts';
import { isInPlay } from '#core/view/sides.ts';
import { hexDigest } from '../codec.ts';
import type { Identity, PublicKey } from '../identity.ts';
import { RECORD_FAULTS } from '../log/faults.ts';
import { Journal } from '../log/journal.ts';
import { markOf, type Position } from '../log/position.ts';
import type { SignedJournal, TurnRecord } from '../log/record.ts';
import { closeTurn, type Business, type PlayedTurn } from '../log/turn.ts';
import type { OpenReplica } from '../replica.ts';
import { messageOf } from '../result.ts';
import type { Vote } from '../succession/ballot.ts';
import { isSameTerm, type Term } from '../succession/term.ts';
import type { GuestMessage, HostMessage, Message } from '../wire/messages.ts';
import { Electorate, type Voices } from './electorate.ts';

const STAND_IN_LEVEL = 'normal';
const VOTING_MS = 5000;

/** What a turn that is due to close would hold. */
export interface Agenda extends Business {
  readonly journals: readonly SignedJournal[];
}

/**
 * Closes turns for one term. It first hears from a quorum, and proposes again whatever they hold
 * from an earlier host. A proposal is closed, and may be shown, once a quorum has stored it in this
 * term. Any two quorums share a device, so a turn that anyone has seen cannot be lost or replaced.
 */
export class Closer {
  readonly electorate = new Electorate();
  /** Orders with which the turn could not be resolved, and why. */
  private failed: { agenda: string; detail: string } | undefined;
  private round:
    | { turn: PlayedTurn; mark: string; ayes: Map<PublicKey, readonly Vote[]>; waitedMs: number }
    | undefined;

  constructor(
    readonly term: Term,
    private readonly identity: Identity,
    private readonly replica: OpenReplica,
    private readonly broadcast: (message: HostMessage) => void,
  ) {}

  /** The open turn, if it takes no more orders. */
  get proposal(): PlayedTurn | undefined {
    const turn = this.round?.turn;
    return turn?.record.turn === this.replica.ledger.turn ? turn : undefined;
  }

  /** Those of some connected devices that count towards a quorum. One that will not store a proposal does not. */
  present(devices: readonly PublicKey[]): Voices {
    const round = this.proposal && this.round;
    const isOverdue = round && round.waitedMs >= VOTING_MS;
    return this.electorate.among(
      isOverdue ? devices.filter((device) => round.ayes.has(device)) : devices,
    );
  }

  advance(elapsedMs: number): void {
    if (this.round) this.round.waitedMs += elapsedMs;
  }

  get fault(): string | undefined {
    return this.failed?.detail;
  }

  vote(device: PublicKey, { term, mark, votes }: Message<GuestMessage, 'stored'>): void {
    if (isSameTerm(term, this.term) && mark === this.round?.mark)
      this.round.ayes.set(device, votes);
  }

  /** Takes the next step if it is due, and says whether it did. */
  async step(agenda: () => Agenda | undefined): Promise<boolean> {
    const { electorate, identity, proposal, round } = this;
    const { ledger, ballot } = this.replica;
    if (ledger.position.state.outcome) return false;
    if (!proposal || !round) {
      if (!electorate.hasPromises(ledger.position)) return false;
      const hadFault = this.fault;
      const inherited = electorate.inherited(ledger.turn);
      const turn = inherited ? await this.rehearse(inherited.record) : await this.compose(agenda());
      // Stored before it is sent, so that one term never has two proposals for a turn.
      if (!turn || !(await ballot.accept(this.term, turn.record))) return this.fault !== hadFault;
      this.round = { turn, mark: markOf(turn.after), ayes: new Map(), waitedMs: 0 };
      this.broadcast({ type: 'propose', term: this.term, record: turn.record });
      return true;
    }

    round.ayes.set(identity.key, ballot.pledge(ledger.turn).votes);
    if (!electorate.isQuorum(ledger.position, round.ayes)) return false;
    await ledger.close(proposal);
    this.broadcast({ type: 'closed', mark: round.mark });
    return true;
  }

  private async rehearse(record: TurnRecord): Promise<PlayedTurn> {
    const played = await this.replica.ledger.play(record);
    if (played.ok) return played.value;
    throw new Error(
      `The last host’s turn ${record.turn} cannot be used: ${RECORD_FAULTS[played.fault]}.`,
    );
  }

  private async compose(agenda: Agenda | undefined): Promise<PlayedTurn | undefined> {
    if (!agenda) return undefined;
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
  // A bot's orders pass the same checks as anyone's, or every guest would refuse the turn.
  return {
    orders: [...Journal.open(position, seat).append(orders).journal.orders],
    signature: null,
  };
}
