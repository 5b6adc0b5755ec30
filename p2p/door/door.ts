import { utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { bytesUpTo, hexDigest } from '../codec.ts';
import type { RandomBytes } from '../device.ts';
import {
  identityOf,
  publicKeySchema,
  SECRET_KEY_BYTES,
  type Identity,
  type PublicKey,
} from '../identity.ts';
import { nameSchema, tidyText } from '../names.ts';
import { Envelope } from '../wire/envelope.ts';

const MAX_CALLERS = 8;
const MAX_BOX_BYTES = 256;

const noteSchema = v.variant('type', [
  v.strictObject({ type: v.literal('knock'), key: publicKeySchema, name: nameSchema }),
  v.strictObject({ type: v.picklist(['wait', 'no']), key: publicKeySchema }),
  v.strictObject({
    type: v.literal('welcome'),
    key: publicKeySchema,
    from: publicKeySchema,
    box: bytesUpTo(MAX_BOX_BYTES),
  }),
]);
type Note = v.InferOutput<typeof noteSchema>;

export interface Caller {
  readonly key: PublicKey;
  readonly name: string;
}

/** The room on the signalling server where a code's two ends meet. */
export function doorRoom(code: string): string {
  return hexDigest('door', code).slice(0, 32);
}

/** A code can be guessed, so the invite itself is sealed between two keys made for the occasion. */
abstract class DoorEnd {
  protected readonly identity: Identity;
  private readonly envelope: Envelope;

  constructor(
    code: string,
    private readonly randomBytes: RandomBytes,
    private readonly announce: (data: Uint8Array) => void,
  ) {
    this.identity = identityOf(randomBytes(SECRET_KEY_BYTES));
    this.envelope = new Envelope('door', utf8ToBytes(code), randomBytes);
  }

  protected read(data: Uint8Array): Note | undefined {
    return this.envelope.open(noteSchema, data);
  }

  protected say(note: Note): void {
    this.announce(this.envelope.seal(note));
  }

  protected boxWith(key: PublicKey): Envelope {
    return new Envelope('invite', this.identity.agree(key), this.randomBytes);
  }
}

/** The admin's end. A knock is repeated until it is answered, and so each is given its answer again. */
export class Door extends DoorEnd {
  callers: readonly Caller[] = [];
  private readonly answers = new Map<PublicKey, Note>();
  private readonly knocked = new Set<PublicKey>();

  /** Forgets callers who have not knocked since this was last called. */
  sweep(): void {
    this.callers = this.callers.filter(({ key }) => this.knocked.has(key));
    this.knocked.clear();
  }

  hear(data: Uint8Array): void {
    const note = this.read(data);
    if (note?.type !== 'knock') return;
    const { key, name } = note;
    this.knocked.add(key);
    const answer = this.answers.get(key);
    const isNew = !answer && !this.callers.some((caller) => caller.key === key);
    if (isNew && this.callers.length < MAX_CALLERS)
      this.callers = [...this.callers, { key, name: tidyText(name) }];
    this.say(answer ?? { type: 'wait', key });
  }

  /** With no invite, it is a refusal. */
  answer(key: PublicKey, invite: string | null): void {
    this.callers = this.callers.filter((caller) => caller.key !== key);
    const from = this.identity.key;
    const note: Note =
      invite === null
        ? { type: 'no', key }
        : { type: 'welcome', key, from, box: this.boxWith(key).seal(invite) };
    this.answers.set(key, note);
    this.say(note);
  }
}

export type Reply = { kind: 'wait' | 'no' } | { kind: 'welcome'; invite: string };

export class Knocker extends DoorEnd {
  knock(name: string): void {
    this.say({ type: 'knock', key: this.identity.key, name: tidyText(name) });
  }

  hear(data: Uint8Array): Reply | undefined {
    const note = this.read(data);
    if (!note || note.type === 'knock' || note.key !== this.identity.key) return undefined;
    if (note.type !== 'welcome') return { kind: note.type };
    const invite = this.boxWith(note.from).open(v.string(), note.box);
    return invite === undefined ? undefined : { kind: 'welcome', invite };
  }
}
