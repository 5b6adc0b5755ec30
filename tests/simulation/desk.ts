import { STANDARD_RULES } from '#core/rules/standard.ts';
import { viewOf } from '#core/state.ts';
import { digest, encode } from '#p2p/codec.ts';
import { newInvite } from '#p2p/founding.ts';
import { Host } from '#p2p/host/host.ts';
import { signGenesis } from '#p2p/log/genesis.ts';
import { Journal } from '#p2p/log/journal.ts';
import { markOf } from '#p2p/log/position.ts';
import { Replica } from '#p2p/replica.ts';
import { deviceWith, seededBytes } from './device.ts';

const votesOf = (key) => [{ key, from: 1, until: 99 }];

/** A real host with nothing in front of it, so that a test can say anything in any seat's name. */
export class HostDesk {
  static async open(humans = 3) {
    const desk = new HostDesk();
    const invite = newInvite(0, seededBytes('desk'));
    desk.devices = Array.from({ length: humans }, (_, seat) => deviceWith(invite, `Seat ${seat}`));
    const [{ store, identity }] = desk.devices;
    const roster = [
      ...desk.devices.map(({ membership, identity }) => ({
        kind: 'human',
        name: membership.name,
        key: identity.key,
      })),
      { kind: 'bot', name: 'Bot', level: 'normal' },
    ].map((player) => ({ ...player, team: null, handicap: 0 }));
    const terms = {
      gameId: invite.gameId,
      rules: STANDARD_RULES,
      seed: 'desk',
      size: 'standard',
      style: 'continents',
      mode: { kind: 'live', pace: 'none' },
      roster,
    };
    const replica = await Replica.open(desk.devices[0]);
    desk.ledger = await replica.begin(signGenesis(identity, terms));
    desk.store = store;
    desk.host = new Host(desk.devices[0], replica);
    desk.members = desk.devices.map(({ identity }) => {
      const member = { key: identity.key, inbox: [], closed: false };
      return Object.assign(member, {
        send: (message) => member.inbox.push(message),
        close: () => (member.closed = true),
      });
    });
    for (const [seat, { key }] of desk.members.entries()) {
      await desk.say(seat, { type: 'hello', at: desk.ledger.place, tickets: [] });
      const pledge = { term: replica.ballot.term, proposal: null, votes: votesOf(key) };
      await desk.say(seat, { type: 'pledge', round: 1, pledge, orders: [], times: null });
    }
    return desk;
  }

  view(seat) {
    return viewOf(this.ledger.position.state, seat);
  }

  /** Sends a message, or raw bytes, from a seat's device. Returns what that device is sent back. */
  async say(seat, message) {
    const member = this.members[seat];
    const before = member.inbox.length;
    await this.host.receive(member, message instanceof Uint8Array ? message : encode(message));
    while (await this.host.step());
    return member.inbox.slice(before);
  }

  /** The batch that holds `orders` from index `from` on, signed whether or not they are legal. */
  batch(seat, orders, from = 0, signer = seat) {
    const opening = Journal.open(this.ledger.position, seat).digest();
    const signed = orders.reduce(
      (running, order) => digest('order', running, encode(order)),
      opening,
    );
    const signature = this.devices[signer].identity.sign(signed);
    return {
      type: 'submit',
      batch: 1,
      seat,
      turn: this.ledger.turn,
      from,
      orders: orders.slice(from),
      signature,
    };
  }

  get proposal() {
    return this.host.game.closer.proposal;
  }

  async vote(...seats) {
    const [{ term }, mark] = [this.host.standing, markOf(this.proposal.after)];
    for (const seat of seats) {
      await this.say(seat, { type: 'stored', term, mark, votes: votesOf(this.members[seat].key) });
    }
  }
}
