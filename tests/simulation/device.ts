import { mix, seedFromText } from '#core/dice.ts';
import { identityOf } from '#p2p/identity.ts';
import { StoreError } from '#p2p/store.ts';

export function seededBytes(seed) {
  let count = 0;
  return (length) => Uint8Array.from({ length }, () => mix(seedFromText(seed), count++));
}

/** A disk. Like IndexedDB it keeps copies, and writes all of a set of changes or none. */
export class MemoryStore {
  data = new Map();
  /** Says which keys cannot be written at present. */
  refuses = () => false;

  unreadable = () => false;

  async read(key) {
    if (this.unreadable(key)) throw new StoreError('The disk cannot be read.');
    return structuredClone(this.data.get(key));
  }

  async write(...changes) {
    if (changes.some(([key]) => this.refuses(key))) throw new StoreError('The disk is full.');
    for (const [key, value] of changes) this.data.set(key, structuredClone(value));
  }
}

/** A device that holds an invite, and a key of its own. */
export function deviceWith(invite, name) {
  const randomBytes = seededBytes(name);
  const membership = { ...invite, secretKey: randomBytes(32), name };
  const identity = identityOf(membership.secretKey);
  return { membership, identity, store: new MemoryStore(), randomBytes };
}
