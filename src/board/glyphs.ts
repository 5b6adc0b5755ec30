import type { Work } from '#core/couriers/rules.ts';
import type { Domain, UnitType } from '#core/rules/ruleset.ts';

function circle(x: number, y: number, radius: number): string {
  const arc = (across: number): string => `a${radius} ${radius} 0 1 0 ${across} 0`;
  return `M${x - radius} ${y}${arc(2 * radius)}${arc(-2 * radius)}Z`;
}

const QUERY = 'M22 32C22-5 79-5 79 30C79 52 58 50 58 69H42C42 43 62 44 62 30C62 14 39 14 39 32Z';

/** Silhouettes, as SVG paths in a box 100 across, filled even-odd. The board and panels share them. */
export const GLYPHS: Record<
  UnitType | Work | 'envelope' | 'blast' | 'unknown' | 'wake' | 'crown',
  string
> = {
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
  fighter:
    'M50 0L57 18L58 38L94 66V76L58 66L57 80L72 92V99L50 94L28 99V92L43 80L42 66L6 76V66L42 38L43 18Z',
  bomber: [
    'M50 4Q57 4 57 18V32H64V22H71V33H77V25H84V35L104 40V52L57 54L55 78L74 82V92H26V82L45 78L43 54',
    'L-4 52V40L16 35V25H23V33H29V22H36V32H43V18Q43 4 50 4Z',
  ].join(''),
  destroyer: [
    'M0 62H70L102 54L86 80H8Z',
    'M22 58V46H30L28 32H38L40 46H48V30H52V10H56V30H62V46H68V57Z',
    'M73 56V48L92 41L93 45L83 49V54Z',
  ].join(''),
  submarine: [
    'M14 62Q22 48 38 48L42 28H50V12H62V17H55V28H62L64 48H84A14 14 0 0 1 84 76H38Q22 76 14 66L2 78V48Z',
    ...[46, 62, 78].map((x) => circle(x, 62, 3.5)),
  ].join(''),
  battleship: [
    'M-4 62H104L92 86H6Z',
    'M34 58V40H40V24H46V6H53V24H59V40H66V58Z',
    'M70 58V44H80L102 32L104 37L87 47V58Z',
    'M30 58V44H20L-2 32L-4 37L13 47V58Z',
  ].join(''),
  crown: 'M10 72L2 22L30 46L50 8L70 46L98 22L90 72ZM11 79H89V91H11Z',
  post:
    'M2 30H14V36Q60 40 80 8H94V84H80Q72 62 60 56A21 21 0 1 1 20 52L14 51V58H2Z' +
    circle(40, 66, 11),
  beacon:
    'M52-2Q80 26 68 44H32Q20 28 36 14Q38 24 45 25Q44 10 52-2ZM20 50H80L66 66L74 100H60L50 72L40 100H26L34 66Z',
  wire: 'M43 2H57V20H74V8H86V32H57V46H70V38H80V58H57V100H43V58H20V38H30V46H43V32H14V8H26V20H43Z',
  citadel:
    'M12 6H30V22H41V6H59V22H70V6H88V38L78 48L84 96H62V76A12 12 0 0 0 38 76V96H16L22 48L12 38Z',
  capital: 'M50 0L63 34L99 36L71 59L80 94L50 74L20 94L29 59L1 36L37 34Z',
  envelope: 'M2 16H98L50 54ZM2 28L50 66L98 28V86H2Z',
  blast:
    'M50-4L60 28L88 12L73 41L104 50L73 60L88 88L60 73L50 104L40 73L12 88L27 60L-4 50L27 41L12 12L40 28Z',
  // A Trace is a question mark, over waves if it is at sea.
  unknown: QUERY + circle(50, 88, 9.5),
  wake: `${QUERY}M5 84q11-13 22 0t23 0t23 0t22 0v12q-11 13-22 0t-23 0t-23 0t-22 0Z`,
};

export type Glyph = keyof typeof GLYPHS;

export function glyphFor(type: UnitType | null | undefined, domain: Domain): Glyph {
  return type ?? (domain === 'sea' ? 'wake' : 'unknown');
}

/** The boat under a land unit in convoy, in the box of its badge. */
export const HULL = 'M-22 74H122L98 112H2Z';

/** A walled town, in a box 100 across: first its stonework, then its roofs, then its openings. */
export const CITY = {
  walls: 'M4 90V46H24V60H36V30H64V60H76V46H96V90Z',
  roofs: 'M0 47L14 22L28 47ZM31 31L50-2L69 31ZM72 47L86 22L100 47Z',
  openings: 'M42 90V76A8 8 0 0 1 58 76V90ZM46 40H54V52H46ZM11 56H17V66H11ZM83 56H89V66H83Z',
};
