import { Gossip } from '../chat/gossip.ts';
import type { Transcript } from '../chat/transcript.ts';
import type { Device } from '../device.ts';
import { seatsOf } from '../log/genesis.ts';
import type { Ledger } from '../log/ledger.ts';
import type { GuestMessage, HostMessage } from '../wire/messages.ts';
import { Closer } from './closer.ts';
import type { Member, Members } from './members.ts';
import { Sequencer } from './sequencer.ts';

/** Hosts a game in progress: answers each guest, and moves the turn on when it can. */
export class GameHost {
  private readonly closer: Closer;
  private readonly gossips = new WeakMap<Member, Gossip>();
  private readonly goneToRematch = new Set<number>();

  private constructor(
    device: Device,
    private readonly members: Members,
    private readonly ledger: Ledger,
    private readonly transcript: Transcript,
    private readonly sequencer: Sequencer,
  ) {
    const broadcast = (message: HostMessage): void => members.broadcast(message);
    this.closer = new Closer(device.identity, ledger, sequencer, broadcast);
  }

  static async open(
    device: Device,
    members: Members,
    ledger: Ledger,
    transcript: Transcript,
  ): Promise<GameHost> {
    return new GameHost(
      device,
      members,
      ledger,
      transcript,
      await Sequencer.open(device.store, ledger),
    );
  }

  async handle(member: Member, message: GuestMessage): Promise<void> {
    const { roster } = this.ledger.position.genesis.charter;
    const seats = seatsOf(roster, member.key);
    if (seats.length === 0) this.members.remove(member);
    if (seats.length === 0 || message.type === 'act') {
      return member.send({ type: 'refused', reason: 'started' });
    }
    switch (message.type) {
      case 'sync':
        return this.catchUp(member, seats, message.turn);
      case 'stored':
        return this.closer.vote(member.key, message.head);
      case 'heard':
      case 'chat':
        return this.gossips.get(member)?.receive(message);
      case 'rematch':
        return seats.forEach((seat) => this.goneToRematch.add(seat));
      case 'submit': {
        const verdict = await this.sequencer.submit(member.key, message);
        return member.send({
          type: 'receipt',
          seat: message.seat,
          batch: message.batch,
          ...verdict,
        });
      }
    }
  }

  /** Does whatever is now due. Returns true if there may be more to do. */
  async step(): Promise<boolean> {
    const { genesis, state } = this.ledger.position;
    const { roster } = genesis.charter;
    const isReady = (seat: number): boolean =>
      state.outcome ? this.goneToRematch.has(seat) : this.sequencer.hasCommitted(seat);
    for (const member of this.members.all()) this.gossips.get(member)?.step();
    this.members.callRoll({
      type: 'roll',
      turn: this.ledger.turn,
      connected: this.members.connected(roster),
      committed: roster.map(({ kind }, seat) => kind === 'bot' || isReady(seat)),
    });
    return this.closer.step();
  }

  /** Sends a guest only what it lacks, in the order in which it happened. */
  private async catchUp(member: Member, seats: number[], theirTurn: number | null): Promise<void> {
    const { position, proposal, turn } = this.ledger;
    if (theirTurn === null) member.send({ type: 'genesis', genesis: position.genesis });
    for (let missed = theirTurn ?? 1; missed < turn; missed++) {
      const record = await this.ledger.record(missed);
      if (record) member.send({ type: 'turn', record });
    }
    for (const seat of seats) {
      member.send({ type: 'journal', seat, turn, journal: this.sequencer.signedJournal(seat) });
    }
    member.send({ type: 'head', turn, head: position.chain.head });
    if (proposal) member.send({ type: 'propose', record: proposal.record });
    const send = (message: HostMessage): void => member.send(message);
    this.gossips.set(member, new Gossip(this.transcript, position.genesis.charter, send));
    this.members.add(member);
  }
}
