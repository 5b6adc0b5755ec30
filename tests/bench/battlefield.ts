import { draw } from '#core/dice.ts';
import { newCity, newForces, raiseUnit } from '#core/forces.ts';
import { gridOf } from '#core/grid.ts';
import { lowest, range } from '#core/pick.ts';
import { RULESETS } from '#core/rules/rulesets.ts';
import { openGame } from '#core/setup.ts';
import { isGround } from '#core/terrain.ts';
import { startOf } from '../games.ts';

const SEATS = 6;
const ARMY = ['infantry', 'infantry', 'armor', 'armor', 'artillery'];

/** A huge map in mid-war: every city is held, and each seat's army is spread over its homeland.
 * `scale` multiplies the units, the cities and the hexes. */
export function battlefield(seedText, scale = 1, name = 'standard') {
  const { sizes } = RULESETS[name];
  const [unitsPerSeat, { width, height, citiesPerSeat }] = [200 * scale, sizes.huge];
  const side = (hexes) => Math.round(hexes * Math.sqrt(scale));
  const huge = {
    ...sizes.huge,
    width: side(width),
    height: side(height),
    citiesPerSeat: citiesPerSeat * scale,
  };
  const rules = {
    ...RULESETS[name],
    sizes: { ...sizes, huge },
    baseSupply: 2 * unitsPerSeat,
    surveyRadius: 8,
  };
  const { seed, map, turnLimit, roles } = startOf(seedText, SEATS, {
    rules,
    size: 'huge',
    style: 'pangaea',
  });
  const grid = gridOf(map);
  const ownerOf = (hex) => lowest(range(SEATS), (seat) => grid.distance(hex, map.cities[seat].hex));
  const forces = range(SEATS).map(() => newForces());
  for (const { hex } of map.cities) forces[ownerOf(hex)].cities.push(newCity(hex));

  const ground = range(grid.size).filter((hex) => isGround(map.terrain[hex]));
  ground.sort((a, b) => draw(seed, a) - draw(seed, b));
  ground.slice(0, SEATS * unitsPerSeat).forEach((hex, index) => {
    const [seat, type] = [ownerOf(hex), ARMY[index % ARMY.length]];
    raiseUnit(rules, forces[seat], { seat, type, hex, bornTurn: 0, bornHex: hex, posture: null });
  });
  return openGame({ rules, seed, map, turnLimit, roles }, forces);
}
