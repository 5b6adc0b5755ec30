import type { GameStore, Saved } from '../store.ts';

/** How far a seat has got: the round that it has watched up to, and the lines of others that it has read. */
export interface Bookmark {
  readonly round: number;
  readonly lines: number;
}

const START: Bookmark = { round: 1, lines: 0 };

/** What each of a device's seats has seen of the playback and the chat. It never leaves the device. */
export class Bookmarks {
  private constructor(
    private readonly store: GameStore,
    private saved: Saved['bookmarks'],
  ) {}

  static async open(store: GameStore): Promise<Bookmarks> {
    return new Bookmarks(store, (await store.read('bookmarks')) ?? {});
  }

  of(seat: number): Bookmark {
    return this.saved[seat] ?? START;
  }

  async advance(seat: number, part: keyof Bookmark, to: number): Promise<void> {
    if (to <= this.of(seat)[part]) return;
    const saved = { ...this.saved, [seat]: { ...this.of(seat), [part]: to } };
    await this.store.write(['bookmarks', saved]);
    this.saved = saved;
  }
}
