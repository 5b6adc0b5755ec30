import type { Grid, Hex } from '#core/grid.ts';
import type { Situation } from '#core/view/situation.ts';
import { centreOf } from '../../board/geometry.ts';
import type { SeatStatus } from '../../client/types.ts';
import { describeAge, describeNewsOf } from './couriers.ts';
import { describeContact, TERRAINS, whose } from './game.ts';
import { count } from './grammar.ts';

const WINDS = [
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
  'north',
  'north-east',
];

/** How far and which way, as in "3 hexes north-east". */
export function bearing(grid: Grid, from: Hex, to: Hex): string {
  const [a, b] = [centreOf(grid, from), centreOf(grid, to)];
  const eighths = Math.round((4 * Math.atan2(b.y - a.y, b.x - a.x)) / Math.PI);
  return `${count(grid.distance(from, to), 'hex', 'hexes')} ${WINDS[(eighths + 8) % 8]}`;
}

/** Where a hex is, by the nearest city. */
export function whereabouts(situation: Situation, hex: Hex): string {
  const city = situation.nearestCity(hex);
  if (!city) return 'in uncharted parts';
  return city.hex === hex
    ? `in ${city.name}`
    : `${bearing(situation.grid, city.hex, hex)} of ${city.name}`;
}

/** All that is known to be on a hex, for a player who hears the map and does not see it. */
export function describeHex(situation: Situation, seats: readonly SeatStatus[], hex: Hex): string {
  const { grid, view } = situation;
  const [city, contact] = [situation.cities.get(hex), situation.contactAt(hex)];
  const things = [
    ...view.forces.units
      .filter((unit) => unit.hex === hex)
      .map((unit) => `your ${unit.type}, health ${unit.hitPoints}`),
    contact && describeContact(view, seats, contact),
    contact?.turn !== undefined && `report ${describeAge(view, contact.turn)}`,
    city
      ? `${whose(view, seats, city.owner)} city ${city.name}`
      : TERRAINS[situation.terrain[hex]][0],
    `column ${grid.column(hex) + 1}, row ${grid.row(hex) + 1}`,
    describeNewsOf(view, hex),
  ];
  return things.filter(Boolean).join('; ');
}
