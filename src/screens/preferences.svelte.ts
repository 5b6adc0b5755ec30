import { MediaQuery } from 'svelte/reactivity';
import { playSound, type Sound } from '../playback/sound.ts';

/** A choice that this browser remembers. */
export class Remembered<Value> {
  private value: Value;
  private readonly key: string;

  constructor(name: string, unchosen: Value) {
    this.key = `everylastcity/preferences/${name}`;
    this.value = $state.raw((recall(this.key) as Value | null) ?? unchosen);
  }

  get current(): Value {
    return this.value;
  }

  set current(value: Value) {
    this.value = value;
    try {
      localStorage.setItem(this.key, JSON.stringify(value));
    } catch {
      // On a full disk a choice lasts only as long as the page.
    }
  }
}

/** Storage that is blocked or damaged must not keep the app from starting. */
function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

export const THEMES = ['auto', 'light', 'dark'] as const;
export const SPEEDS = [1, 2, 4];

export const preferences = {
  name: new Remembered('name', ''),
  theme: new Remembered<(typeof THEMES)[number]>('theme', 'auto'),
  sound: new Remembered('sound', true),
  speed: new Remembered('speed', 1),
  hintsSeen: new Remembered<readonly string[]>('hintsSeen', []),
};

const systemIsDark = new MediaQuery('(prefers-color-scheme: dark)');

export function isDark(): boolean {
  const theme = preferences.theme.current;
  return theme === 'auto' ? systemIsDark.current : theme === 'dark';
}

export function sound(name: Sound): void {
  if (preferences.sound.current) playSound(name);
}
