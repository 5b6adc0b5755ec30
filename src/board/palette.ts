export const INK = '#2c2419';
export const PAPER = '#e6d7b3';
export const CREAM = '#fdf7e6';
export const DANGER = '#c22f1d';
export const HIGHLIGHT = '#ffd54a';

export const LABEL_FONT = 'Alegreya, Georgia, serif';

/** How a seat's pieces look. Each has a shape of its own, for those who cannot tell the colours. */
export interface Livery {
  readonly colour: string;
  /** An SVG path in a box 100 across. */
  readonly badge: string;
}

const DISC = 'M50 2a48 48 0 1 0 0 96a48 48 0 1 0 0-96Z';

const LIVERIES: readonly Livery[] = [
  { colour: '#1d5fa8', badge: DISC },
  { colour: '#bd3a22', badge: 'M15 6H85Q94 6 94 15V85Q94 94 85 94H15Q6 94 6 85V15Q6 6 15 6Z' },
  { colour: '#743c9c', badge: 'M5 5H95V55Q95 88 50 103Q5 88 5 55Z' },
  { colour: '#b26a00', badge: 'M25 5H75L102 50L75 95H25L-2 50Z' },
  { colour: '#08776b', badge: 'M50-4L101 35L83 96H17L-1 35Z' },
  { colour: '#bd3d82', badge: 'M5 95V45Q5 2 50 2Q95 2 95 45V95Z' },
  { colour: '#33373d', badge: 'M50-8Q84 16 108 50Q84 84 50 108Q16 84-8 50Q16 16 50-8Z' },
  { colour: '#5a7413', badge: 'M6 4H94V100L50 86L6 100Z' },
];

const NOBODY: Livery = { colour: '#7d7464', badge: DISC };

/** `null` is a neutral city, or an enemy not yet identified. */
export function liveryOf(seat: number | null): Livery {
  return seat === null ? NOBODY : LIVERIES[seat];
}
