import type { PublicKey } from '../identity.ts';
import type { Position } from '../log/position.ts';
import { keysVoting, later, type Pledge, type Proposal, type Vote } from '../succession/ballot.ts';

/** Some devices, and the votes that each held when it spoke. */
export type Voices = ReadonlyMap<PublicKey, readonly Vote[]>;

/** Who has promised to follow this host in this term, and whether some set of them is a quorum. */
export class Electorate {
  /** A promise holds for every later round, even after its device has gone. */
  private readonly promised = new Map<PublicKey, readonly Vote[]>();
  /** By round. */
  private readonly highest = new Map<number, Proposal | null>();
  /** Those who were here when somebody chose to play on without the rest. */
  private rump: readonly PublicKey[] | undefined;

  promise(device: PublicKey, { votes, proposal }: Pledge): void {
    this.promised.set(device, votes);
    if (proposal)
      this.highest.set(
        proposal.record.round,
        later(this.inherited(proposal.record.round), proposal),
      );
  }

  /** It may already have been closed somewhere, and so must be proposed again. */
  inherited(round: number): Proposal | null {
    return this.highest.get(round) ?? null;
  }

  hasPromises(position: Position): boolean {
    return this.isQuorum(position, this.promised);
  }

  /** Those of the devices that have promised. */
  among(devices: readonly PublicKey[]): Voices {
    return new Map([...this.promised].filter(([device]) => devices.includes(device)));
  }

  /** Whether some device has been left a key's vote. */
  hasLeft(key: PublicKey, round: number): boolean {
    return [...this.promised].some(
      ([device, votes]) => device !== key && keysVoting(votes, round).includes(key),
    );
  }

  /** Without a quorum, the present count as one until a real one is back. */
  playOn(position: Position, present: Voices): void {
    if (!this.isQuorum(position, present)) this.rump = [...present.keys()];
  }

  review(position: Position, present: Voices): void {
    this.highest.delete(position.round - 1);
    if (isMajority(position, present)) this.rump = undefined;
  }

  isQuorum(position: Position, voices: Voices): boolean {
    const { rump } = this;
    // Off the network there is one device that may close, and nobody for it to hear from.
    if (position.table.mode.kind !== 'live' || isMajority(position, voices)) return true;
    return (
      rump !== undefined && 2 * rump.filter((device) => voices.has(device)).length > rump.length
    );
  }
}

function isMajority({ table, round }: Position, voices: Voices): boolean {
  const keys = keysVoting([...voices.values()].flat(), round);
  return 2 * table.voters.filter((key) => keys.includes(key)).length > table.voters.length;
}
