import { CREAM, INK, type Chart } from './palette.ts';

/** How a seat's pieces look. Each has a shape of its own, for those who cannot tell the colours. */
export interface Livery {
  readonly colour: string;
  /** What a badge is filled with, and what is drawn on that. */
  readonly face: string;
  readonly ink: string;
  readonly rim: string;
  /** An SVG path in a box 100 across. */
  readonly badge: string;
}

/** Everything that decides how a scene is coloured. */
export interface Look {
  readonly chart: Chart;
  /** By seat. */
  readonly liveries: readonly Livery[];
}

const DISC = 'M50 2a48 48 0 1 0 0 96a48 48 0 1 0 0-96Z';

const BADGES = [
  DISC,
  'M15 6H85Q94 6 94 15V85Q94 94 85 94H15Q6 94 6 85V15Q6 6 15 6Z',
  'M5 5H95V55Q95 88 50 103Q5 88 5 55Z',
  'M25 5H75L102 50L75 95H25L-2 50Z',
  'M50-4L101 35L83 96H17L-1 35Z',
  'M5 95V45Q5 2 50 2Q95 2 95 45V95Z',
  'M50-8Q84 16 108 50Q84 84 50 108Q16 84-8 50Q16 16 50-8Z',
  'M6 4H94V100L50 86L6 100Z',
];

/** They differ in lightness as well as hue, and the first four most of all. */
const COLOURS = [
  ['#1d5fa8', CREAM],
  ['#bd3a22', CREAM],
  ['#e0b400', INK],
  ['#252b32', CREAM],
  ['#a0dad9', INK],
  ['#f56bab', INK],
  ['#008049', CREAM],
  ['#5d1a5f', CREAM],
];

const NOBODY: Livery = { colour: '#a39880', face: '#ece3cb', ink: INK, rim: CREAM, badge: DISC };

/** A team shares a colour. The viewer's teammates wear it round a pale face, so as not to be taken for the viewer. */
export function liveriesFor(teams: readonly (number | null)[], viewer: number | null): Livery[] {
  const sideOf = (seat: number): number =>
    teams[seat] === null ? seat : teams.indexOf(teams[seat]);
  const sides = [...new Set(teams.map((_, seat) => sideOf(seat)))];
  return teams.map((_, seat) => {
    const [colour, ink] = COLOURS[sides.indexOf(sideOf(seat))];
    const badge = BADGES[seat];
    const isTeammate = viewer !== null && seat !== viewer && sideOf(seat) === sideOf(viewer);
    return isTeammate
      ? { colour, face: CREAM, ink: ink === CREAM ? colour : ink, rim: colour, badge }
      : { colour, face: colour, ink, rim: CREAM, badge };
  });
}

export const EACH_ALONE = liveriesFor(
  BADGES.map(() => null),
  null,
);

/** `null` is a neutral city, or an enemy not yet identified. */
export function liveryOf({ liveries }: Pick<Look, 'liveries'>, seat: number | null): Livery {
  return seat === null ? NOBODY : liveries[seat];
}
