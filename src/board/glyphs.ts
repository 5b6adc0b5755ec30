import type { UnitType } from '#core/rules/ruleset.ts';

function circle(x: number, y: number, radius: number): string {
  const arc = (across: number): string => `a${radius} ${radius} 0 1 0 ${across} 0`;
  return `M${x - radius} ${y}${arc(2 * radius)}${arc(-2 * radius)}Z`;
}

/** Silhouettes, as SVG paths in a box 100 across, filled even-odd. The board and panels share them. */
export const GLYPHS: Record<UnitType | 'trace', string> = {
  infantry: [
    'M24 35C24 6 68 6 68 35L76 41H16Z',
    'M32 45H60C60 56 54 62 46 62C38 62 32 56 32 45Z',
    'M10 92C10 72 24 66 35 65L46 74L57 65C68 66 78 71 80 92Z',
    'M86 6L89 26V52L93 58V92H84V26Z',
  ].join(''),
  armor: [
    'M15 62H85A11 11 0 0 1 85 84H15A11 11 0 0 1 15 62Z',
    ...[17, 39, 61, 83].map((x) => circle(x, 73, 5.5)),
    'M4 58L16 45H78L94 58Z',
    'M24 41L30 22H54L61 28H100V35H63L64 41Z',
  ].join(''),
  artillery: [
    circle(52, 68, 22),
    circle(52, 68, 14),
    circle(52, 68, 6),
    'M20 42L90 4L96 14L56 42Q36 42 28 56Z',
    'M26 66L29 78L6 92H-2V86Z',
  ].join(''),
  // A cloud of dust on the horizon.
  trace: 'M22 74A15 15 0 0 1 20 44A20 20 0 0 1 56 31A16 16 0 0 1 80 46A14 14 0 0 1 78 74Z',
};

/** A walled town, in a box 100 across: first its stonework, then its roofs, then its openings. */
export const CITY = {
  walls: 'M4 90V46H24V60H36V30H64V60H76V46H96V90Z',
  roofs: 'M0 47L14 22L28 47ZM31 31L50-2L69 31ZM72 47L86 22L100 47Z',
  openings: 'M42 90V76A8 8 0 0 1 58 76V90ZM46 40H54V52H46ZM11 56H17V66H11ZM83 56H89V66H83Z',
};
