/** Everything that another device can make this one hold is bounded here. */

export const MAX_NAME_LENGTH = 24;
export const MAX_SEED_LENGTH = 64;

export const MAX_ORDERS_PER_TURN = 4000;
export const MAX_JOURNAL_BYTES = 256 * 1024;
export const MAX_ORDERS_PER_BATCH = 256;

export const MAX_CHAT_LENGTH = 300;
export const MAX_LINES_PER_WRITER = 1000;
export const MAX_LINES_PER_MESSAGE = 100;

/** Packed or unpacked. */
export const MAX_FILE_BYTES = 64 * 1024 * 1024;

/** Data channels stall or close on larger frames. */
export const MAX_FRAME_BYTES = 16 * 1024;
/** Room for a turn in which every seat filled its journal. */
export const MAX_MESSAGE_BYTES = 4 * 1024 * 1024;
export const MAX_LINKS = 32;
export const MAX_FRAMES_PER_TICK = 250;
/** A peer that lets this much pile up is not reading. */
export const MAX_QUEUED_BYTES = 64 * 1024 * 1024;

/** Waits are counted in ticks, so a device that was asleep does not blame others for the silence. */
export const TICK_MS = 500;

export function ticksIn(ms: number): number {
  return Math.ceil(ms / TICK_MS);
}
