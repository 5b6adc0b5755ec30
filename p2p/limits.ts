import { MAX_TURNS } from '#core/rules/ruleset.ts';

// Everything that another device can make this one hold is bounded here.

export const MAX_NAME_LENGTH = 24;
export const MAX_SEED_LENGTH = 64;

export const MAX_ORDERS_PER_TURN = 4000;
export const MAX_JOURNAL_BYTES = 256 * 1024;
export const MAX_ORDERS_PER_BATCH = 256;

/** Switches and rollbacks in one game, and the rounds of its log, undone turns included. */
export const MAX_DECREES = 500;
export const MAX_ROUNDS = 5 * MAX_TURNS;

export const MAX_CHAT_LENGTH = 300;
export const MAX_LINES_PER_WRITER = 1000;
export const MAX_LINES_PER_MESSAGE = 100;

/** Packed or unpacked. */
export const MAX_FILE_BYTES = 16 * 1024 * 1024;
/** Room for the text form of the largest file, saved as UTF-16. */
export const MAX_INPUT_BYTES = 3 * MAX_FILE_BYTES;
/** In one file or message. Each takes as little as a byte to send, and far more to hold. */
export const MAX_VALUES = 5_000_000;

/** Data channels stall or close on larger frames. */
export const MAX_FRAME_BYTES = 16 * 1024;
/** Room for a turn in which every seat filled its journal. */
export const MAX_MESSAGE_BYTES = 4 * 1024 * 1024;
export const MAX_LINKS = 32;
/** Of one watch link. */
export const MAX_SPECTATORS = 12;
export const MAX_FRAMES_PER_TICK = 250;
/** A peer that lets this much pile up is not reading. */
export const MAX_QUEUED_BYTES = 64 * 1024 * 1024;

/** Waits are counted in ticks, so a device that was asleep does not blame others for the silence. */
export const TICK_MS = 500;

export function ticksIn(ms: number): number {
  return Math.ceil(ms / TICK_MS);
}
