import type { Observation } from '#core/view/observation.ts';

const STEP_MS = 190;
const LONGEST_MOVE_MS = 650;
const BLOW_MS = 520;
const FADE_MS = 280;
const CAPTURE_MS = 550;
const HEADLINE_MS = 1100;
/** Long enough that a double tap on Commit cannot also commit the next turn. */
const SHORTEST_MS = 700;
export const LONGEST_MS = 9000;
export const STEP_BY_STEP_MS = 450;

/** An observation, and when playback shows it. */
export interface Cue {
  readonly observation: Observation;
  readonly startMs: number;
  readonly endMs: number;
}

export interface Timeline {
  /** In the order of the stream, which for any one piece is also the order of time. */
  readonly cues: readonly Cue[];
  readonly lengthMs: number;
}

/** Times a stream: quiet moves happen together, each blow has the stage to itself, and all fits. */
export function timelineOf(stream: readonly Observation[]): Timeline {
  const busyUntil = new Map<number, number>();
  /** When each of these ends: the last blow, the last move or blow, every move, and every cue. */
  let [curtain, previous, movesEndMs, all] = [0, 0, 0, 0];

  const timeOf = (observation: Observation): [startMs: number, durationMs: number] => {
    switch (observation.kind) {
      case 'moved':
        return [
          Math.max(curtain, busyUntil.get(observation.id) ?? 0),
          Math.min(STEP_MS * observation.path.length, LONGEST_MOVE_MS),
        ];
      case 'struck':
      case 'fired':
        return [all, BLOW_MS];
      case 'told':
        return [all, isHeadline(observation) ? HEADLINE_MS : 0];
      case 'built':
        return [Math.max(curtain, movesEndMs), FADE_MS];
      case 'captured':
        return [previous, CAPTURE_MS];
      case 'destroyed':
      case 'disbanded':
      case 'lost':
        return [Math.max(previous, busyUntil.get(observation.id) ?? 0), FADE_MS];
      default:
        return [previous, 0];
    }
  };

  const cues = stream.map((observation): Cue => {
    const [startMs, durationMs] = timeOf(observation);
    const endMs = startMs + durationMs;
    const id = observation.kind === 'spotted' ? observation.contact.id : idOf(observation);
    if (id !== undefined) busyUntil.set(id, Math.max(endMs, busyUntil.get(id) ?? 0));
    const isBlow = observation.kind === 'struck' || observation.kind === 'fired';
    if (isBlow) curtain = endMs;
    if (observation.kind === 'moved') movesEndMs = Math.max(movesEndMs, endMs);
    // What a move or a blow brings about is shown as it ends.
    if (observation.kind === 'moved' || isBlow) previous = endMs;
    all = Math.max(all, endMs);
    return { observation, startMs, endMs };
  });

  const pace = Math.min(1, LONGEST_MS / all);
  return {
    cues: cues.map((cue) => ({ ...cue, startMs: cue.startMs * pace, endMs: cue.endMs * pace })),
    lengthMs: Math.max(SHORTEST_MS, all * pace),
  };
}

/** Whether playback stops for an observation, and puts it in the caption. */
export function isHeadline(seen: Observation): boolean {
  const { kind } = seen.kind === 'told' ? seen.tiding : seen;
  return ['struck', 'fired', 'captured', 'met', 'cut', 'blackout'].includes(kind);
}

function idOf(observation: Observation): number | undefined {
  return 'id' in observation ? observation.id : undefined;
}

/** Times a stream so that each of some observations has a step to itself, and the rest go with the one before. */
export function oneByOne(stream: readonly Observation[], chosen: readonly Observation[]): Timeline {
  const steps = new Set(chosen);
  let endMs = 0;
  const cues = stream.map((observation): Cue => {
    // A step begins just after the last has ended, or it would show in that one's final frame.
    const startMs = endMs + Number(steps.has(observation));
    if (steps.has(observation)) endMs += STEP_BY_STEP_MS;
    return { observation, startMs, endMs };
  });
  return { cues, lengthMs: endMs };
}
