import { MAX_SEATS } from '#core/rules/ruleset.ts';
import { isInPlay } from '#core/view/sides.ts';
import { isSignedBy, type PublicKey } from '../identity.ts';
import { keyOf } from '../log/genesis.ts';
import { isMember } from '../log/table.ts';
import { claimFor, grantDigest, isEnough, type Ticket } from '../log/ticket.ts';
import type { OpenReplica } from '../replica.ts';
import type { Roll } from '../wire/roll.ts';
import type { Member, Members } from './members.ts';

/** Looks after those who have the invite but no seat, until the players let them in or turn them away. */
export class Porter {
  private readonly waiting = new Map<Member, { claim?: Ticket; told?: string }>();

  constructor(
    private readonly replica: OpenReplica,
    private readonly members: Members,
  ) {}

  get claims(): Roll['claims'] {
    return [...this.waiting.values()].flatMap(({ claim }) => {
      if (!claim) return [];
      const { grants, ...rest } = claim;
      const asked = this.jury(claim).filter((key) => !grants.some((grant) => grant.key === key));
      return [{ ...rest, asked }];
    });
  }

  receive(stranger: Member): void {
    this.waiting.set(stranger, {});
  }

  forget(stranger: Member): void {
    this.waiting.delete(stranger);
  }

  ask(stranger: Member, seat: number, typedName: string): void {
    const { roster, ledger, tickets } = this.replica;
    const player = roster.at(seat);
    const isTaken = tickets.pending(ledger.position).some((ticket) => ticket.seat === seat);
    if (!this.waiting.has(stranger) || this.claims.length === MAX_SEATS) return;
    if (!player || isTaken || !isInPlay(ledger.position.state, seat)) {
      return stranger.send({ type: 'refused', reason: 'noSuchSeat' });
    }
    const claim = claimFor(roster, seat, stranger.key, typedName);
    this.waiting.set(stranger, { claim: { ...claim, grants: [] } });
  }

  /** With no signature, it is a refusal. */
  async answer(granter: PublicKey, key: PublicKey, signature: Uint8Array | null): Promise<void> {
    const [stranger, { claim } = {}] =
      [...this.waiting].find(([one, { claim }]) => claim && one.key === key) ?? [];
    const { ledger, tickets } = this.replica;
    if (!stranger || !claim || claim.grants.some((grant) => grant.key === granter)) return;
    if (!signature) {
      this.receive(stranger);
      return stranger.send({ type: 'refused', reason: 'declined' });
    }
    if (!isSignedBy(granter, grantDigest(ledger.position, claim), signature)) return;
    const grants = [...claim.grants, { key: granter, signature }].filter(({ key }) =>
      this.replica.isMember(key),
    );
    const granters = grants.map(({ key }) => key);
    if (!this.jury(claim).includes(granter) || !isEnough(ledger.position, claim.seat, granters))
      return void this.waiting.set(stranger, { claim: { ...claim, grants } });
    const ticket = {
      ...claim,
      grants: grants.filter(({ key }) => isMember(ledger.position.table, key)),
    };
    await tickets.add(ledger.position, [ticket]);
    this.forget(stranger);
    stranger.send({ type: 'granted', ticket });
  }

  /** Tells each of them how the table stands, if that has changed. */
  step(connected: readonly boolean[]): void {
    const { roster, ledger } = this.replica;
    for (const [stranger, entry] of this.waiting) {
      // Its ticket has come by another way: it was granted, but never heard so.
      if (this.replica.isMember(stranger.key)) {
        this.forget(stranger);
        stranger.send({ type: 'again' });
        continue;
      }
      const seats = roster.map((player, seat) => ({
        player,
        inPlay: isInPlay(ledger.position.state, seat),
        connected: connected[seat],
      }));
      const doorway = {
        type: 'doorway',
        turn: ledger.turn,
        seats,
        asked: entry.claim?.seat ?? null,
      } as const;
      const told = JSON.stringify(doorway);
      if (told !== entry.told) stranger.send(doorway);
      entry.told = told;
    }
  }

  /** Whose word counts. Nobody is put out of a seat that they are sitting in. */
  private jury({ seat }: Ticket): PublicKey[] {
    const [owner, here] = [keyOf(this.replica.roster[seat]), this.members.keys];
    return owner !== undefined && here.includes(owner) ? [owner] : here;
  }
}
