import type { Hex } from '#core/grid.ts';
import type { Situation } from '#core/view/situation.ts';
import type { SeatStatus } from '../../client/types.ts';
import { contactName, TERRAINS } from './game.ts';

/** All that is known to be on a hex, for a player who hears the map and does not see it. */
export function describeHex(situation: Situation, seats: readonly SeatStatus[], hex: Hex): string {
  const { rules, grid, view } = situation;
  const whose = (owner: number | null): string =>
    owner === null ? 'neutral' : owner === view.seat ? 'your' : `${seats[owner].name}’s`;
  const health = (hitPoints?: number): string =>
    hitPoints === undefined ? '' : `, health ${hitPoints}`;
  const [city, contact] = [situation.cities.get(hex), situation.contactAt(hex)];
  const things = [
    ...view.forces.units
      .filter((unit) => unit.hex === hex)
      .map((unit) => `your ${unit.type}${health(unit.hitPoints)}`),
    contact &&
      `${contact.identity ? `${whose(contact.identity.owner)} ` : ''}${contactName(rules, contact)}${health(contact.condition?.hitPoints)}`,
    city ? `${whose(city.owner)} city ${city.name}` : TERRAINS[situation.terrain[hex]][0],
    `column ${grid.column(hex) + 1}, row ${grid.row(hex) + 1}`,
  ];
  return things.filter(Boolean).join('; ');
}
