import { MAX_SEATS } from '#core/rules/ruleset.ts';
import type { Device } from '../device.ts';
import { isSignedBy, type PublicKey } from '../identity.ts';
import { revealOf, type Reveal, type Seal } from '../log/seal.ts';
import { closerOf } from '../log/table.ts';
import { grantDigest, isValid, type Ticket } from '../log/ticket.ts';
import type { Replica } from '../replica.ts';
import type { Change, GameStore, Saved } from '../store.ts';

const KEYS = ['seal', 'claims', 'heard', 'sent', 'lock'] as const;
export type PostbagContents = Partial<Pick<Saved, (typeof KEYS)[number]>>;

export async function readPostbag(store: GameStore): Promise<PostbagContents> {
  const entries = await Promise.all(KEYS.map(async (key) => [key, await store.read(key)]));
  return Object.fromEntries(entries) as PostbagContents;
}

/** What a device keeps in order to play by file, which over a link its host would keep for it. */
export class Postbag {
  constructor(
    private readonly device: Device,
    private readonly replica: Replica,
    public saved: PostbagContents,
  ) {}

  /** The present closer's, on the open turn. */
  get seal(): Seal | undefined {
    const { seal } = this.saved;
    return seal && this.isCurrent(seal) ? seal : undefined;
  }

  isCurrent({ head, key }: Seal): boolean {
    const { ledger, roster } = this.replica;
    return head === ledger?.position.chain.head && key === closerOf(ledger.position.table, roster);
  }

  /** What opens that seal, if it is this device's. */
  get reveal(): Reveal | undefined {
    const { seal, device } = this;
    if (seal?.key !== device.identity.key) return undefined;
    return revealOf(device, this.replica.position, seal.seats);
  }

  /** Requests for a seat that are still short of grants. */
  get claims(): Ticket[] {
    const [{ ledger, tickets }, { open = [] }] = [this.replica, this.saved.claims ?? {}];
    if (!ledger || this.replica.mode.kind !== 'file' || open.length === 0) return [];
    const { position } = ledger;
    const taken = tickets.pending(position).map(({ seat }) => seat);
    return open.filter(({ seat, key }) => !taken.includes(seat) && !this.replica.isMember(key));
  }

  get declined(): readonly PublicKey[] {
    return this.saved.claims?.declined ?? [];
  }

  /** Pools the grants of each claim with those already held. One that has enough becomes a ticket. */
  async addClaims(offered: readonly Ticket[]): Promise<void> {
    const { ledger, tickets } = this.replica;
    if (!ledger || offered.length === 0) return;
    const { position } = ledger;
    const byKey = new Map(this.claims.map((claim) => [claim.key, claim]));
    for (const claim of offered.filter(({ seat }) => seat < position.table.roster.length)) {
      const [signed, held] = [grantDigest(position, claim), byKey.get(claim.key)];
      const grants = new Map(
        [...(held?.grants ?? []), ...claim.grants]
          .filter(({ key }) => key === claim.key || this.replica.isMember(key))
          .filter(({ key, signature }) => isSignedBy(key, signed, signature))
          .map((grant) => [grant.key, grant]),
      );
      if (grants.size > 0)
        byKey.set(claim.key, { ...claim, grants: [...grants.values()].slice(-MAX_SEATS) });
    }
    const open = [...byKey.values()].slice(-MAX_SEATS);
    await tickets.add(
      position,
      open.filter((claim) => isValid(position, claim)),
    );
    await this.keep('claims', { open, declined: this.declined });
  }

  async decline(key: PublicKey): Promise<void> {
    const declined = [...this.declined, key].slice(-4 * MAX_SEATS);
    await this.keep('claims', { open: this.claims, declined });
  }

  async keep<Key extends keyof PostbagContents>(
    key: Key,
    value: PostbagContents[Key],
  ): Promise<void> {
    await this.device.store.write([key, value] as Change);
    this.saved = { ...this.saved, [key]: value };
  }
}
