import type { GameStore, Saved } from '../store.ts';

/** How much of the playback and the chat has been seen on this device. It never leaves it. */
export class Bookmarks {
  private constructor(
    private readonly store: GameStore,
    private saved: Saved['bookmarks'],
  ) {}

  static async open(store: GameStore): Promise<Bookmarks> {
    return new Bookmarks(store, (await store.read('bookmarks')) ?? { watched: {}, linesRead: 0 });
  }

  get linesRead(): number {
    return this.saved.linesRead;
  }

  /** Whether a seat has seen the playback that leads up to a turn. */
  hasWatchedTo(seat: number, turn: number): boolean {
    return turn <= (this.saved.watched[seat] ?? 1);
  }

  async watchTo(seat: number, turn: number): Promise<void> {
    if (this.hasWatchedTo(seat, turn)) return;
    await this.keep({ ...this.saved, watched: { ...this.saved.watched, [seat]: turn } });
  }

  async readTo(linesRead: number): Promise<void> {
    if (linesRead > this.linesRead) await this.keep({ ...this.saved, linesRead });
  }

  private async keep(saved: Saved['bookmarks']): Promise<void> {
    await this.store.write(['bookmarks', saved]);
    this.saved = saved;
  }
}
