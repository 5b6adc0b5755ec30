import { range } from '#core/pick.ts';
import type { PublicKey } from '../identity.ts';
import type { Link } from './link.ts';

const TEST_PINGS = 10;
const TEST_FRAMES = 32;
const TEST_FRAME_BYTES = 16_000;

export interface LinkReading {
  readonly key: PublicKey;
  readonly kind: 'direct' | 'turn' | 'relay';
  /** Null if the link closed before it answered. */
  readonly roundTripMs: number | null;
  /** Each way. Measured only by a traffic test. */
  readonly kilobytesPerSecond: number | null;
}

/** Times a link with its own pings, which take the same path, queue and cipher as a game's messages. */
export async function probe(
  link: Link<never>,
  key: PublicKey,
  nowMs: () => number,
  withTraffic: boolean,
): Promise<LinkReading> {
  const time = async (frames: number, bytes: number): Promise<number | null> => {
    const startMs = nowMs();
    const answers = await Promise.all(range(frames).map(() => link.ping(bytes)));
    return answers.every(Boolean) ? nowMs() - startMs : null;
  };
  const trips: number[] = [];
  for (let ping = 0; ping < (withTraffic ? TEST_PINGS : 1); ping++)
    trips.push((await time(1, 0)) ?? Infinity);
  const median = trips.sort((a, b) => a - b)[trips.length >> 1];
  const bulkMs = withTraffic ? await time(TEST_FRAMES, TEST_FRAME_BYTES) : null;
  return {
    key,
    kind: link.pipe.usesTurn ? 'turn' : link.pipe.route,
    roundTripMs: median === Infinity ? null : Math.round(median),
    kilobytesPerSecond:
      bulkMs === null ? null : Math.round((TEST_FRAMES * TEST_FRAME_BYTES) / Math.max(1, bulkMs)),
  };
}
