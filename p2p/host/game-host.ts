import { Gossip } from '../chat/gossip.ts';
import type { Device } from '../device.ts';
import type { PublicKey } from '../identity.ts';
import { isSeated, keyOf, seatsOf } from '../log/genesis.ts';
import type { OpenReplica } from '../replica.ts';
import { isAbove, isSameTerm, type Standing, type Term } from '../succession/term.ts';
import type { GuestMessage, HostMessage, Message } from '../wire/messages.ts';
import type { Motion } from '../wire/motions.ts';
import { Attendance } from './attendance.ts';
import { Closer } from './closer.ts';
import type { Voices } from './electorate.ts';
import type { Member, Members } from './members.ts';
import { Porter } from './porter.ts';
import { Reception } from './reception.ts';
import { Register } from './register.ts';
import { Sequencer } from './sequencer.ts';

/** Hosts a game in progress: passes each message to the part that deals with it, and calls the roll. */
export class GameHost {
  /** The device that a player has asked this one to hand over to. */
  chosenHeir: PublicKey | undefined;
  readonly reception: Reception;
  private readonly porter: Porter;
  private readonly gossips = new WeakMap<Member, Gossip>();
  private readonly register: Register;
  /** Those who have resolved a turn and got another result. */
  private readonly differing = new WeakSet<Member>();
  private readonly goneToRematch = new Set<PublicKey>();
  private attended: Attendance | undefined;
  private botsMayFinish = false;
  private decrees: number;

  private constructor(
    private readonly device: Device,
    private readonly members: Members,
    private readonly replica: OpenReplica,
    public sequencer: Sequencer,
    public closer: Closer,
  ) {
    this.decrees = replica.ledger.position.table.decrees;
    this.reception = new Reception(replica);
    this.porter = new Porter(replica, members);
    this.register = new Register(members, () => this.closer.electorate);
  }

  static async open(device: Device, members: Members, replica: OpenReplica): Promise<GameHost> {
    const sequencer = await Sequencer.open(device.store, replica);
    const closer = await claimTerm(device, members, replica, replica.ballot.term);
    return new GameHost(device, members, replica, sequencer, closer);
  }

  get standing(): Standing {
    const { position } = this.replica.ledger;
    const quorate =
      position.state.outcome !== null || this.closer.electorate.isQuorum(position, this.present);
    return { term: this.closer.term, quorate };
  }

  async handle(member: Member, message: GuestMessage): Promise<void> {
    const { reception, porter, members, closer } = this;
    if (message.type === 'hello') return this.greet(member, message);
    if (message.type === 'ask') return porter.ask(member, message.seat, message.name);
    if (message.type === 'record') {
      if (await reception.learn(member, message)) this.recall();
      return;
    }
    if (message.type === 'act') return member.send({ type: 'refused', reason: 'started' });
    if (!this.replica.isMember(member.key)) return;
    if (message.type === 'move') return this.move(member, message.motion);
    if (message.type === 'grant') return porter.answer(member.key, message.key, message.signature);
    if (message.type === 'petition')
      return this.replica.petitions.merge(this.replica.position, message.petition);
    if (message.type === 'leave') {
      this.register.left(member.key);
      return this.replica.ballot.inherit(message.legacy, this.replica.ledger.round);
    }
    // Anything else may have crossed with a request to say hello again, and will be said again then.
    if (!members.has(member)) return;
    switch (message.type) {
      case 'pledge':
        return this.pledge(member, message);
      case 'stored':
        return closer.vote(member.key, message);
      case 'submit': {
        // It has yet to hear that the game has left the network, and keeps its orders meanwhile.
        if (this.replica.mode.kind !== 'live' && member.key !== this.device.identity.key) return;
        const verdict = await this.sequencer.submit(member.key, message, closer.proposal?.record);
        return member.send({
          type: 'receipt',
          seat: message.seat,
          batch: message.batch,
          ...verdict,
        });
      }
      case 'explain':
        this.differing.add(member);
        return reception.explain(member, message.round, closer.proposal);
      default:
        return this.gossips.get(member)?.receive(message);
    }
  }

  disconnected(member: Member): void {
    this.porter.forget(member);
  }

  advance(elapsedMs: number): void {
    this.register.advance(elapsedMs);
    this.closer.advance(elapsedMs);
    this.attendance.advance(elapsedMs);
  }

  /** Does whatever is now due. Returns true if there may be more to do. */
  async step(): Promise<boolean> {
    await this.heedDecrees();
    const { members, replica, reception, porter, attendance } = this;
    const { ledger, ballot, tickets } = replica;
    if (isAbove(ballot.term, this.closer.term)) await this.outbid(ballot.term);
    const { electorate } = this.closer;
    electorate.promise(this.device.identity.key, ballot.pledge(ledger.round));
    electorate.review(ledger.position, this.present);
    for (const member of members.all()) if (!replica.isMember(member.key)) this.recall([member]);

    const [{ quorate }, { dissenters }] = [this.standing, reception];
    const connected = members.connected(replica.roster);
    porter.step(connected);
    members.callRoll({
      type: 'roll',
      round: ledger.round,
      connected,
      quorate,
      hasFault: this.closer.fault !== undefined,
      ...attendance.roll(quorate && dissenters.length === 0 && !this.closer.proposal),
      tickets: tickets.pending(ledger.position),
      claims: porter.claims,
      petition: replica.petition ?? null,
      dissenters,
      differing: members.all().flatMap((member) => (this.differing.has(member) ? member.key : [])),
      goneToRematch: [...this.goneToRematch],
    });
    for (const member of members.all()) this.gossips.get(member)?.step();
    return (
      replica.mayClose &&
      dissenters.length === 0 &&
      this.closer.step(() => attendance.agenda(this.botsMayFinish))
    );
  }

  private get present(): Voices {
    return this.closer.present([this.device.identity.key, ...this.members.keys]);
  }

  private get attendance(): Attendance {
    const { attended, replica, sequencer, register } = this;
    return (this.attended =
      attended?.round === replica.ledger.round
        ? attended
        : new Attendance(replica, sequencer, register));
  }

  private async greet(member: Member, hello: Message<GuestMessage, 'hello'>): Promise<void> {
    const { members, porter, replica, sequencer, closer } = this;
    members.remove(member);
    porter.forget(member);
    this.differing.delete(member);
    const kind = await this.reception.greet(member, hello, closer.term);
    if (kind === 'stranger') porter.receive(member);
    if (kind !== 'member') return;
    const { round, turn } = replica.ledger;
    for (const seat of seatsOf(replica.roster, member.key)) {
      member.send({ type: 'journal', seat, turn, journal: sequencer.signedJournal(seat) });
    }
    member.send({ type: 'ready' });
    this.gossips.set(member, new Gossip(replica, (message: HostMessage) => member.send(message)));
    this.register.arrived(member.key, round);
    this.attendance.welcomeBack(member.key);
    members.add(member);
  }

  private async pledge(
    member: Member,
    { round, pledge, orders, times }: Message<GuestMessage, 'pledge'>,
  ): Promise<void> {
    const [{ ledger, ballot }, { key }] = [this.replica, member];
    if (isAbove(pledge.term, this.closer.term)) return this.outbid(pledge.term);
    if (!isSameTerm(pledge.term, this.closer.term)) return;
    this.closer.electorate.promise(key, pledge);
    this.register.pledged(key, round, orders);
    // Its votes may have changed since it last stored the proposal.
    const { term, proposal } = this.closer;
    if (proposal) member.send({ type: 'propose', term, record: proposal.record });
    if (times && round === ledger.round) this.attendance.inherit(times);
    const holdsItsVote =
      key !== this.device.identity.key &&
      isSeated(this.replica.roster, key) &&
      ballot.pledge(ledger.round).votes.some((vote) => vote.key === key);
    if (holdsItsVote)
      member.send({
        type: 'legacy',
        legacy: await ballot.bequeath(ledger.round, (voter) => voter === key),
      });
  }

  /** A decree may change whose orders count, so they are checked afresh, and everyone is brought up to date. */
  private async heedDecrees(): Promise<void> {
    const { decrees } = this.replica.ledger.position.table;
    if (decrees === this.decrees) return;
    this.sequencer = await Sequencer.open(this.device.store, this.replica);
    [this.decrees, this.attended] = [decrees, undefined];
    this.recall();
  }

  /** A device has promised someone else a higher term. This host need not give way: it goes higher still. */
  private async outbid(term: Term): Promise<void> {
    this.closer = await claimTerm(this.device, this.members, this.replica, term);
    this.recall();
  }

  private recall(members: readonly Member[] = this.members.all()): void {
    for (const member of members) {
      this.members.remove(member);
      this.register.recalled(member.key);
      member.send({ type: 'again' });
    }
  }

  private move(member: Member, motion: Motion): void {
    const { attendance, replica, members } = this;
    const { roster, ledger } = replica;
    switch (motion.kind) {
      case 'pause':
        return attendance.pause(motion.paused, seatsOf(roster, member.key));
      case 'excuse':
        if (!attendance.excuse(motion.seat, motion.toBot))
          member.send({ type: 'refused', reason: 'notAway' });
        return;
      case 'playOn':
        if (this.standing.quorate) return;
        this.closer.electorate.playOn(ledger.position, this.present);
        return members
          .connected(roster)
          .forEach((isHere, seat) => isHere || attendance.excuse(seat, true));
      case 'letBotsFinish':
        this.botsMayFinish = true;
        return;
      case 'carryOn':
        return this.reception.carryOn();
      case 'handOver':
        // An heir is sent everyone's open orders, so nobody may name themselves.
        if (member.key !== this.device.identity.key) return;
        this.chosenHeir = members.keys.find((key) => key === keyOf(roster.at(motion.seat)));
        return;
      case 'rematch':
        this.goneToRematch.add(member.key);
    }
  }
}

async function claimTerm(
  { identity }: Device,
  members: Members,
  replica: OpenReplica,
  above: Term,
): Promise<Closer> {
  const number = Math.max(above.number, replica.ballot.term.number) + 1;
  const term = { number, key: identity.key };
  await replica.ballot.follow(term);
  return new Closer(term, identity, replica, (message) => members.broadcast(message));
}
