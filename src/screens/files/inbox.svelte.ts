import { importParcel, parcelsIn } from '../../client/games.ts';
import type { Answers, Parcel, Receipt, Refusal } from '../../client/types.ts';
import { preferences } from '../preferences.svelte.ts';
import { router } from '../route.svelte.ts';
import { toasts } from '../toasts.svelte.ts';
import { describeReceipt } from '../words/files.ts';

/** One game or packet that the player has brought, and what came of it. */
export interface Delivery {
  /** Of the file that it came in. */
  readonly name?: string;
  readonly parcel?: Parcel;
  readonly receipt?: Receipt;
  readonly refusal?: Refusal;
  readonly passphrase?: string;
}

const QUESTIONS = [
  'older',
  'diverged',
  'recovered',
  'undone',
  'resealed',
  'duplicate',
  'keptOurs',
  'tookTheirs',
];

/** Imports whatever is picked, dropped, pasted, opened or shared, on whichever screen. */
class Inbox {
  deliveries: readonly Delivery[] = $state.raw([]);
  isBusy = $state(false);
  /** How much of the game that is being checked has been, from 0 to 1. */
  progress = $state(0);

  async take(files: readonly Blob[]): Promise<void> {
    if (router.route.screen !== 'import') router.go({ screen: 'import' });
    this.deliveries = [];
    await this.work(async () => {
      const found: Delivery[] = [];
      for (const file of files) {
        const name = file instanceof File ? file.name : undefined;
        for (const one of await parcelsIn(file))
          found.push(one.ok ? { name, parcel: one.value } : { name, refusal: one.fault });
      }
      // Orders may be for a game that came with them.
      const rank = ({ parcel }: Delivery): number => Number(parcel?.kind !== 'game');
      for (const delivery of found.toSorted((a, b) => rank(a) - rank(b))) {
        const result = await this.attempt(delivery, {});
        this.deliveries = [...this.deliveries, result];
      }
    });
  }

  /** Tries one again, with what the player was asked for. */
  async answer(delivery: Delivery, answers: Omit<Answers, 'name'>): Promise<void> {
    await this.work(async () => {
      const result = await this.attempt(delivery, answers);
      this.deliveries = this.deliveries.map((one) => (one === delivery ? result : one));
    });
  }

  private async attempt(delivery: Delivery, given: Omit<Answers, 'name'>): Promise<Delivery> {
    const { name, parcel } = delivery;
    if (!parcel) return delivery;
    const passphrase = given.passphrase ?? delivery.passphrase;
    const answers = { ...given, passphrase, name: preferences.name.current };
    const result = await importParcel(parcel, answers, (share) => (this.progress = share));
    const outcome = result.ok ? { receipt: result.value } : { refusal: result.fault };
    return { name, parcel, passphrase, ...outcome };
  }

  /** A turn by file is routine, and goes straight on to its game. */
  private async work(job: () => Promise<void>): Promise<void> {
    [this.isBusy, this.progress] = [true, 0];
    await job().finally(() => (this.isBusy = false));
    const receipts = this.deliveries.map(({ receipt }) => receipt);
    const gameId = receipts.at(0)?.gameId;
    const isRoutine = (receipt: Receipt | undefined): receipt is Receipt =>
      receipt?.mode.kind === 'file' &&
      receipt.gameId === gameId &&
      (receipt.hasSeat || receipt.hasVacancy) &&
      !QUESTIONS.includes(receipt.outcome.kind);
    if (!gameId || !receipts.every(isRoutine) || router.route.screen !== 'import') return;
    for (const receipt of receipts) toasts.show(describeReceipt(receipt));
    router.leaveFor({ screen: 'game', gameId });
  }
}

export const inbox = new Inbox();
