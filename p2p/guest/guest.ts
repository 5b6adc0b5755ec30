import type { Order } from '#core/orders/order.ts';
import { Gossip } from '../chat/gossip.ts';
import { decode } from '../codec.ts';
import type { Device } from '../device.ts';
import type { PublicKey } from '../identity.ts';
import { MAX_CHAT_LENGTH } from '../limits.ts';
import type { Peer } from '../link/link.ts';
import type { Lobby, LobbyAction } from '../lobby/lobby.ts';
import { isSeated, isSound, seatsOf, type Genesis } from '../log/genesis.ts';
import { tidyText } from '../names.ts';
import type { Replica } from '../replica.ts';
import type { Notice, Trouble } from '../status.ts';
import { hostMessageSchema } from '../wire/messages.ts';
import type { ChatMessage, GuestMessage, MessageRefusal, Roll } from '../wire/messages.ts';
import { follow, type LogMessage } from './follower.ts';
import { Outbox } from './outbox.ts';

/** A player's side of a game. Every device has one, the host's included. */
export class Guest {
  host: Peer<GuestMessage> | undefined;
  lobby: Lobby | undefined;
  roll: Roll | undefined;
  /** By seat, for each of this device's. */
  readonly outboxes = new Map<number, Outbox>();
  trouble: Trouble | undefined;
  /** Whether the host has said where its log ends, and this device's ends there too. */
  private inStep = false;
  private gossip: Gossip | undefined;

  constructor(
    private readonly device: Device,
    private readonly replica: Replica,
    private hostKey: PublicKey | undefined,
    private readonly notify: (notice: Notice) => void,
  ) {}

  async connected(peer: Peer<GuestMessage>): Promise<void> {
    // Anyone with the invite can answer a call, but only one key is this game's host.
    if (this.hostKey !== undefined && this.hostKey !== peer.key) return peer.close();
    try {
      if (this.hostKey === undefined) await this.device.store.write(['host', peer.key]);
    } catch (error) {
      peer.close();
      throw error;
    }
    this.hostKey = peer.key;
    this.host?.close();
    this.host = peer;
    this.sync();
  }

  disconnected(peer: Peer<GuestMessage>): void {
    if (this.host !== peer) return;
    this.host = this.gossip = undefined;
    // Who had committed, or gone to the rematch, is still the last that is known.
    this.roll &&= { ...this.roll, connected: [] };
    this.inStep = false;
  }

  /** Asks the host for whatever this device lacks. It is always safe to ask again. */
  sync(): void {
    this.inStep = false;
    this.trouble = undefined;
    for (const outbox of this.outboxes.values()) outbox.resend();
    this.host?.send({ type: 'sync', turn: this.replica.ledger?.turn ?? null });
  }

  act(action: LobbyAction): void {
    this.host?.send({ type: 'act', action });
  }

  async order(seat: number, turn: number, orders: readonly Order[]): Promise<void> {
    await this.outboxes.get(seat)?.add(turn, orders);
  }

  /** What is said with no link is kept, and goes out with the next one. */
  async say(seat: number, typed: string): Promise<boolean> {
    const { ledger, transcript } = this.replica;
    const text = tidyText(typed, MAX_CHAT_LENGTH);
    if (!ledger || text === '') return false;
    const isSaid = await transcript.say(this.device.identity, ledger.position, seat, text);
    if (!isSaid) this.notify({ kind: 'chatFull' });
    return isSaid;
  }

  tick(): void {
    for (const outbox of this.outboxes.values()) outbox.tick();
  }

  async receive(peer: Peer<GuestMessage>, bytes: Uint8Array): Promise<void> {
    if (peer !== this.host) return;
    const message = decode(hostMessageSchema, bytes);
    if (!message) return peer.close();
    switch (message.type) {
      case 'lobby':
        return this.enterLobby(message.lobby);
      case 'genesis':
        return this.begin(message.genesis);
      case 'receipt':
        await this.outboxes.get(message.seat)?.receive(message);
        return message.refusal === 'conflict' ? this.sync() : undefined;
      case 'journal':
        return this.outboxes.get(message.seat)?.reconcile(message.turn, message.journal);
      case 'refused':
        return this.refused(message.reason);
      case 'heard':
      case 'chat':
        return this.hear(peer, message);
      case 'roll':
        this.roll = message;
        return;
      default:
        return this.followLog(message);
    }
  }

  /** Brings each outbox up to the open turn, and sends what is waiting in it. */
  async step(): Promise<void> {
    const { device, notify } = this;
    const { ledger } = this.replica;
    if (!ledger) return;
    this.gossip?.step();
    for (const seat of seatsOf(ledger.position.genesis.charter.roster, device.identity.key)) {
      const outbox = this.outboxes.get(seat) ?? (await Outbox.open(device, ledger, seat, notify));
      this.outboxes.set(seat, outbox);
      await outbox.turnOver();
      const batch = this.inStep ? outbox.nextBatch() : undefined;
      if (batch) this.host?.send(batch);
    }
  }

  private async hear(host: Peer<GuestMessage>, message: ChatMessage): Promise<void> {
    const { ledger, transcript } = this.replica;
    if (ledger && message.type === 'heard') {
      const { charter } = ledger.position.genesis;
      this.gossip = new Gossip(transcript, charter, (reply) => host.send(reply));
    }
    await this.gossip?.receive(message);
  }

  private async enterLobby(lobby: Lobby): Promise<void> {
    const { identity, membership, store } = this.device;
    this.lobby = lobby;
    // A player whose seat has been taken away does not snatch it back unasked.
    if (await store.read('seated')) return;
    if (isSeated(lobby.roster, identity.key)) await store.write(['seated', true]);
    else this.act({ kind: 'sit', name: membership.name });
  }

  private async begin(genesis: Genesis): Promise<void> {
    const isOurs = genesis.charter.gameId === this.device.membership.gameId;
    if (isOurs && genesis.founder === this.host?.key && isSound(genesis)) {
      await this.replica.begin(genesis);
    } else {
      this.trouble = { kind: 'otherHistory' };
    }
  }

  private async followLog(message: LogMessage): Promise<void> {
    const { ledger } = this.replica;
    if (!ledger || this.trouble) return;
    // A host's own guest shares its ledger, which may be turns further on by the time this arrives.
    const isOwnNews = message.type === 'head' && this.hostKey === this.device.identity.key;
    if (!isOwnNews) this.trouble = await follow(ledger, message, (reply) => this.host?.send(reply));
    if (message.type === 'head') this.inStep = this.trouble === undefined;
  }

  private refused(reason: MessageRefusal): void {
    if (reason !== 'started') this.notify({ kind: 'refused', reason });
    else if (!this.replica.ledger) this.trouble = { kind: 'startedWithout' };
  }
}
