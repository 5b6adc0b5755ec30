import { bytesToHex } from '@noble/hashes/utils.js';
import { hexDigest } from '../codec.ts';
import type { GameStore } from '../store.ts';
import { isGenuine, isInOrder, MAX_PETITIONS, questionDigest, signAnswer } from './petition.ts';
import type { Decree, Petition, Voter } from './petition.ts';
import type { Position } from './position.ts';
import { isMember } from './table.ts';

/** A number further ahead than this would only serve to shut out every later one. */
const MOST_MISSED = 100;

/**
 * The latest petition that a device knows of. Any two devices' merge, so it can travel by any carrier.
 * One that was refused is kept until the next, or an old file could bring it back.
 */
export class Petitions {
  private constructor(
    private readonly store: GameStore,
    private saved: Petition | undefined,
  ) {}

  static async open(store: GameStore): Promise<Petitions> {
    return new Petitions(store, await store.read('petition'));
  }

  current(position: Position): Petition | undefined {
    return this.saved && isInOrder(position, this.saved) ? this.saved : undefined;
  }

  /** Nothing, if it cannot be asked of the game as that stands. */
  draft(position: Position, asker: Voter, decree: Decree): Petition | undefined {
    const [after, { turn }] = [position.table.decrees, position.state];
    const number = Math.min(MAX_PETITIONS, this.lastNumber(position) + 1);
    const question = { after, turn, number, by: asker.identity.key, decree };
    if (!isInOrder(position, question)) return undefined;
    return { ...question, answers: [signAnswer(position, question, asker, true)] };
  }

  async answer(position: Position, signer: Voter, shown: Decree, agrees: boolean): Promise<void> {
    const petition = this.current(position);
    if (!petition || hexDigest('decree', petition.decree) !== hexDigest('decree', shown)) return;
    const answer = signAnswer(position, petition, signer, agrees);
    await this.merge(position, { ...petition, answers: [petition.answers[0], answer] });
  }

  async merge(position: Position, offered: Petition): Promise<void> {
    if (offered.decree.kind === 'recover' || !isInOrder(position, offered)) return;
    if (offered.number > this.lastNumber(position) + MOST_MISSED) return;
    const held = this.current(position);
    const [ours, theirs] = [held ? rankOf(position, held) : '', rankOf(position, offered)];
    if (theirs < ours) return;
    const answers = new Map((theirs === ours ? held?.answers : [])?.map((one) => [one.key, one]));
    // A yes can be taken back, and a no cannot.
    const fresh = offered.answers.filter(({ key, agrees }) => {
      const known = answers.get(key);
      return isMember(position.table, key) && (!known || (known.agrees && !agrees));
    });
    if (fresh.length === 0 || !isGenuine(position, offered)) return;
    for (const answer of fresh) answers.set(answer.key, answer);
    await this.keep({ ...offered, answers: [...answers.values()] });
  }

  private lastNumber({ table }: Position): number {
    return this.saved?.after === table.decrees ? this.saved.number : 0;
  }

  private async keep(petition: Petition): Promise<void> {
    await this.store.write(['petition', petition]);
    this.saved = petition;
  }
}

/** Of two raised at once, every device prefers the same. */
function rankOf(position: Position, petition: Petition): string {
  const number = String(petition.number).padStart(String(MAX_PETITIONS).length, '0');
  return number + bytesToHex(questionDigest(position, petition));
}

/** The same for two copies that hold the same answers. */
export function gistOf(petition: Petition | null | undefined): string {
  if (!petition) return '';
  const answers = petition.answers.map(({ key, agrees }) => `${key}${Number(agrees)}`).sort();
  return [petition.after, petition.number, petition.by, ...answers].join();
}
