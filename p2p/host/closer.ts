import { botOrders } from '#core/bot/bot.ts';
import { isInPlay } from '#core/view/sides.ts';
import { viewOf } from '#core/state.ts';
import type { Identity, PublicKey } from '../identity.ts';
import { keyOf } from '../log/genesis.ts';
import { Journal } from '../log/journal.ts';
import type { Ledger } from '../log/ledger.ts';
import { humansInPlay } from '../log/position.ts';
import type { SignedJournal } from '../log/record.ts';
import { closeTurn } from '../log/turn.ts';
import type { HostMessage } from '../wire/messages.ts';
import type { Sequencer } from './sequencer.ts';

/**
 * Closes turns in two steps. When everyone has committed it proposes a record; once more than half
 * of the humans in play have stored that, the turn is closed and may be shown. Any later majority
 * then includes a device that holds it, so a turn that anyone has seen cannot be lost or replaced.
 */
export class Closer {
  private readonly votes = new Map<PublicKey, string>();

  constructor(
    private readonly identity: Identity,
    private readonly ledger: Ledger,
    private readonly sequencer: Sequencer,
    private readonly broadcast: (message: HostMessage) => void,
  ) {}

  vote(voter: PublicKey, head: string): void {
    this.votes.set(voter, head);
  }

  /** Takes the next step if it is due, and says whether it did. */
  async step(): Promise<boolean> {
    const { ledger } = this;
    const { proposal, position } = ledger;
    if (position.state.outcome) return false;
    const humans = humansInPlay(position);

    if (!proposal) {
      if (!humans.every((seat) => this.sequencer.hasCommitted(seat))) return false;
      const journals = position.state.seats.map((_, seat) => this.journalOf(seat));
      const turn = closeTurn(position, journals, this.identity);
      // Stored before it is sent, so that a reload proposes this record again and no other.
      await ledger.hold(turn);
      this.broadcast({ type: 'propose', record: turn.record });
      return true;
    }

    const { head } = proposal.after.chain;
    const ayes = humans.filter((seat) => this.hasStored(seat, head));
    // With every human out, there is nobody to ask, and the bots play the game to its end.
    if (humans.length > 0 && 2 * ayes.length <= humans.length) return false;
    await ledger.close(proposal);
    this.broadcast({ type: 'head', turn: ledger.turn, head });
    return true;
  }

  private hasStored(seat: number, head: string): boolean {
    const key = keyOf(this.ledger.position.genesis.charter.roster[seat]);
    return key !== undefined && this.votes.get(key) === head;
  }

  private journalOf(seat: number): SignedJournal {
    const { position } = this.ledger;
    const player = position.genesis.charter.roster[seat];
    if (player.kind === 'human' || !isInPlay(position.state, seat)) {
      return this.sequencer.signedJournal(seat);
    }
    // A bot's orders pass the same checks as anyone's, or every guest would refuse the turn.
    const orders = botOrders(viewOf(position.state, seat), player.level);
    const { journal } = Journal.open(position, seat).append(orders);
    return { orders: [...journal.orders], signature: null };
  }
}
