/** A note: when it starts and how long it lasts, in seconds, and the pitches that it slides between. */
type Note = readonly [start: number, length: number, fromHz: number, toHz?: number];

const VOLUME = 0.12;
/** A fast playback would otherwise be a rattle. */
const LEAST_GAP_SECONDS = 0.09;

// prettier-ignore
const SOUNDS = {
  order: [[0, 0.05, 620, 520]],
  commit: [[0, 0.09, 392], [0.07, 0.16, 523]],
  blow: [[0.12, 0.16, 190, 55]],
  kill: [[0.12, 0.16, 190, 55], [0.2, 0.36, 110, 35]],
  gain: [[0, 0.16, 523], [0.1, 0.32, 784]],
  loss: [[0, 0.2, 311], [0.14, 0.4, 233]],
  message: [[0, 0.1, 880]],
  victory: [[0, 0.2, 392], [0.15, 0.2, 523], [0.3, 0.2, 659], [0.45, 0.8, 784]],
  defeat: [[0, 0.3, 330], [0.25, 0.3, 294], [0.5, 0.8, 220]],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;
let lastStart = -Infinity;
/** Until the page has been touched, a browser would hold the notes back and then play them all. */
let isTouched = false;
for (const type of ['pointerup', 'keydown']) {
  addEventListener(type, () => (isTouched = true), { capture: true, once: true });
}

/** Every sound is a few soft notes, made on the spot, so there is nothing to download. */
export function playSound(sound: Sound): void {
  if (!isTouched) return;
  audio ??= new AudioContext();
  void audio.resume();
  const now = audio.currentTime;
  if (now - lastStart < LEAST_GAP_SECONDS) return;
  lastStart = now;
  for (const note of SOUNDS[sound]) strike(audio, now, note);
}

function strike(audio: AudioContext, now: number, note: readonly number[]): void {
  const [start, length, fromHz, toHz = fromHz] = note;
  const [begins, ends] = [now + start, now + start + length];
  const tone = new OscillatorNode(audio, { type: 'triangle' });
  const loudness = new GainNode(audio, { gain: 0 });
  tone.frequency.setValueAtTime(fromHz, begins).exponentialRampToValueAtTime(toHz, ends);
  loudness.gain
    .setValueAtTime(0, begins)
    .linearRampToValueAtTime(VOLUME, begins + 0.008)
    .exponentialRampToValueAtTime(0.001, ends);
  tone.connect(loudness).connect(audio.destination);
  tone.start(begins);
  tone.stop(ends);
}
