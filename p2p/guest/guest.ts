import type { Order } from '#core/orders/order.ts';
import { Gossip } from '../chat/gossip.ts';
import { decode } from '../codec.ts';
import type { Device } from '../device.ts';
import type { PublicKey } from '../identity.ts';
import { MAX_CHAT_LENGTH } from '../limits.ts';
import type { Peer } from '../link/link.ts';
import type { Lobby } from '../lobby/lobby.ts';
import { isSeated, isSound, type Genesis } from '../log/genesis.ts';
import { grantDigest } from '../log/ticket.ts';
import { tidyText } from '../names.ts';
import type { Replica } from '../replica.ts';
import type { Notice } from '../status.ts';
import { keysVoting } from '../succession/ballot.ts';
import { hostMessageSchema } from '../wire/messages.ts';
import type { ChatMessage, Doorway, Farewell, GuestMessage } from '../wire/messages.ts';
import type { Roll } from '../wire/roll.ts';
import { Follower } from './follower.ts';
import { Seats } from './seats.ts';

/** A player's side of a game. Every device has one, the host's included. */
export class Guest {
  /** There is one for as long as there is a link to a host. */
  follower: Follower | undefined;
  lobby: Lobby | undefined;
  doorway: Doorway | undefined;
  /** The last that was heard, from whichever host. */
  roll: Roll | undefined;
  readonly goneToRematch = new Set<PublicKey>();
  readonly seats: Seats;
  private gossip: Gossip | undefined;

  constructor(
    private readonly device: Device,
    private readonly replica: Replica,
    /** Whose lobby this device joined, once it knows. */
    private founder: PublicKey | undefined,
    private readonly notify: (notice: Notice) => void,
  ) {
    this.seats = new Seats(device, notify);
  }

  get host(): Peer<GuestMessage> | undefined {
    return this.follower?.host;
  }

  connected(peer: Peer<GuestMessage>): void {
    // A host closes a device's old link itself, and so never sees it as away.
    if (this.host?.key !== peer.key) this.host?.close();
    const { replica, seats } = this;
    this.follower = new Follower(this.device, replica, peer, () => ({
      orders: seats.orderCounts(replica.roster.length),
      times: (this.roll?.round === replica.ledger?.round ? this.roll?.times : null) ?? null,
    }));
    this.gossip = undefined;
    this.follower.hello();
  }

  disconnected(peer: Peer<GuestMessage>): void {
    if (this.host !== peer) return;
    this.follower = this.gossip = this.doorway = undefined;
  }

  async order(seat: number, turn: number, actions: readonly (readonly Order[])[]): Promise<void> {
    if (this.follower?.isClosing) return this.notify({ kind: 'refused', reason: 'late' });
    await this.seats.outboxes.get(seat)?.add(turn, actions);
  }

  /** What is said with no link is kept, and goes out with the next one. */
  async say(seat: number, to: number[] | null, typed: string): Promise<boolean> {
    const [replica, text] = [this.replica.opened, tidyText(typed, MAX_CHAT_LENGTH)];
    if (!replica || text === '') return false;
    const isSaid = await replica.transcript.say(replica, seat, to, text);
    if (!isSaid) this.notify({ kind: 'chatFull' });
    return isSaid;
  }

  /** Answers someone who has asked for a seat. It signs only the claim that the player was shown. */
  answer(key: PublicKey, seat: number, agrees: boolean): void {
    const claim = this.follower?.roll?.claims.find((one) => one.key === key && one.seat === seat);
    const position = this.replica.ledger?.position;
    if (!claim || !position) return;
    const signature = agrees ? this.device.identity.sign(grantDigest(position, claim)) : null;
    this.host?.send({ type: 'grant', key, signature });
  }

  /** Leaves its votes with the host, so that the others can close turns without it. */
  async bequeath(): Promise<void> {
    const [{ ledger, ballot }, { host }] = [this.replica, this];
    if (!ledger || !host || this.follower?.isOwnHost || !this.follower?.roll) return;
    host.send({ type: 'leave', legacy: await ballot.bequeath(ledger.round, () => true) });
  }

  /** A farewell is for whoever looks after the links to act on. */
  async receive(
    peer: Peer<GuestMessage>,
    bytes: Uint8Array,
    onFarewell: (farewell: Farewell) => Promise<void>,
  ): Promise<void> {
    const { follower, seats, replica } = this;
    if (peer !== follower?.host) return;
    const message = decode(hostMessageSchema, bytes);
    if (!message) return peer.close();
    switch (message.type) {
      case 'farewell':
        return follower.isOwnHost ? undefined : onFarewell(message);
      case 'lobby':
        return this.enterLobby(peer, message.lobby);
      case 'doorway':
        this.doorway = message;
        return replica.tickets.replace([]);
      case 'granted':
        await replica.tickets.replace([message.ticket]);
        return follower.hello();
      case 'genesis':
        return this.begin(follower, message.genesis);
      case 'receipt':
        await seats.outboxes.get(message.seat)?.receive(message);
        return message.refusal === 'conflict' ? follower.hello() : undefined;
      case 'journal':
        if (follower.term)
          await seats.outboxes.get(message.seat)?.reconcile(message.turn, message.journal);
        return;
      case 'refused':
        return this.notify({ kind: 'refused', reason: message.reason });
      case 'heard':
      case 'chat':
        return follower.term && this.hear(peer, message);
      case 'roll':
        return this.hearRoll(follower, message);
      default:
        if (message.type === 'head') this.doorway = undefined;
        return follower.receive(message);
    }
  }

  async step(): Promise<void> {
    const { follower, device } = this;
    const replica = this.replica.opened;
    if (!replica) return;
    this.gossip?.step();
    follower?.petition(replica.petition);
    const send = follower?.inStep ? (batch: GuestMessage) => follower.host.send(batch) : undefined;
    const isLive = follower?.roll?.quorate === true && !follower.isClosing;
    await this.seats.step(replica, isLive, send);
    const hasMoved =
      this.seats.outboxes.size === 0 &&
      isSeated(replica.ledger.position.table.roster, device.identity.key);
    const { round } = replica.ledger;
    if (hasMoved && keysVoting(replica.ballot.pledge(round).votes, round).length > 0)
      await this.bequeath();
  }

  private async hearRoll(follower: Follower, roll: Roll): Promise<void> {
    const { ledger, tickets } = this.replica;
    if (ledger && !follower.term) return;
    this.roll = follower.roll = roll;
    for (const key of roll.goneToRematch) this.goneToRematch.add(key);
    const replica = this.replica.opened;
    if (roll.round !== replica?.ledger.round || follower.isOwnHost) return;
    await tickets.replace(roll.tickets);
    if (roll.petition) await replica.petitions.merge(replica.position, roll.petition);
  }

  private async hear(host: Peer<GuestMessage>, message: ChatMessage): Promise<void> {
    const replica = this.replica.opened;
    if (replica && message.type === 'heard')
      this.gossip = new Gossip(replica, (reply) => host.send(reply));
    await this.gossip?.receive(message);
  }

  private async enterLobby(host: Peer<GuestMessage>, lobby: Lobby): Promise<void> {
    const { identity, membership, store } = this.device;
    // Anyone with the invite can answer a call, but only one key's lobby is this game's.
    if (this.replica.ledger || host.key !== lobby.admin || !(await this.meetFounder(host.key)))
      return host.close();
    this.lobby = lobby;
    // A player whose seat has been taken away does not snatch it back unasked.
    if (await store.read('seated')) return;
    if (isSeated(lobby.roster, identity.key)) await store.write(['seated', true]);
    else host.send({ type: 'act', action: { kind: 'sit', name: membership.name } });
  }

  private async begin(follower: Follower, genesis: Genesis): Promise<void> {
    const isOurs = genesis.charter.gameId === this.device.membership.gameId && isSound(genesis);
    if (isOurs && (await this.meetFounder(genesis.founder))) await this.replica.begin(genesis);
    else follower.isImpostor = true;
  }

  /** The first that is met is the one. */
  private async meetFounder(key: PublicKey): Promise<boolean> {
    if (this.founder === undefined) await this.device.store.write(['founder', key]);
    return (this.founder ??= key) === key;
  }
}
