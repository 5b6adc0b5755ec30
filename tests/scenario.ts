import { newCity, newForces, raiseUnit } from '#core/forces.ts';
import { gridOf } from '#core/grid.ts';
import { withOrders } from '#core/orders/apply.ts';
import { checkOrder } from '#core/orders/check.ts';
import { openGame, rolesOf } from '#core/setup.ts';
import { viewOf } from '#core/state.ts';
import { Terrain } from '#core/terrain.ts';
import { closeOrders, resolveTurn } from '#core/turn.ts';
import { plansFor } from '#core/view/plan.ts';
import { SCENARIO_RULES } from './scenario-rules.ts';

const { Sea, Plains, Forest, Hills, Mountains, City } = Terrain;
const LEGEND = { '~': Sea, '.': Plains, f: Forest, h: Hills, M: Mountains };

/**
 * A small game from a drawing. A digit is that seat's city, and C a neutral one. Each unit is
 * `[seat, type, column, row, changes]`. Unless the options say otherwise, the whole map is charted,
 * and units with no orders stand still. With couriers, a seat's first city is its capital, and `works`
 * says what stands in the city at each `'column,row'`.
 */
export class Scenario {
  state;
  streams = [];
  grid;

  constructor(
    drawing,
    units,
    {
      rules: changes = {},
      seed = 1,
      turnLimit = 50,
      seats = 2,
      teams = [],
      humans = [],
      works = {},
    } = {},
  ) {
    const rows = drawing
      .trim()
      .split('\n')
      .map((row) => row.trim().split(/\s+/));
    const cells = rows.flat();
    const terrain = Uint8Array.from(cells, (cell) => LEGEND[cell] ?? City);
    const cities = cells.flatMap((cell, hex) =>
      cell in LEGEND ? [] : [{ hex, name: `City ${hex}` }],
    );
    const map = { width: rows[0].length, height: rows.length, terrain, cities };
    const rules = { ...SCENARIO_RULES, surveyRadius: map.width, ...changes };
    this.grid = gridOf(map);

    const forces = Array.from({ length: seats }, () => ({ ...newForces(), fallback: 'guard' }));
    for (const { hex } of cities) forces[cells[hex]]?.cities.push(newCity(hex));
    for (const city of forces.flatMap(({ cities }) => cities)) {
      const built = works[[this.grid.column(city.hex), this.grid.row(city.hex)]];
      if (built) city.works = built;
    }
    for (const [index, [seat, type, column, row, changes]] of units.entries()) {
      const hex = this.at(column, row);
      const birth = { seat, type, hex, bornTurn: 0, bornHex: index, posture: null };
      Object.assign(raiseUnit(rules, forces[seat], birth), changes);
    }
    const roles = rolesOf(
      forces.map((_, seat) => ({ human: humans.includes(seat), team: teams[seat] ?? null })),
    );
    this.state = openGame({ rules, seed, map, turnLimit, roles }, forces);
  }

  at(column, row) {
    return this.grid.at(column, row);
  }

  view(seat = 0) {
    return viewOf(this.state, seat);
  }

  /** A seat's units are numbered from 1, in the order in which they were listed. */
  unit(seat, id = 1) {
    return this.state.seats[seat].forces.units.find((unit) => unit.id === id);
  }

  placeOf(seat, id = 1) {
    const { hex } = this.unit(seat, id);
    return [this.grid.column(hex), this.grid.row(hex)];
  }

  contactAt(column, row, seat = 0) {
    return this.view(seat).knowledge.contacts.find(({ hex }) => hex === this.at(column, row));
  }

  move(id, column, row, kind = 'move') {
    return { kind: 'task', units: [id], task: { kind, hex: this.at(column, row) } };
  }

  attack(id, column, row, seat = 0) {
    const { id: contact, hex } = this.contactAt(column, row, seat);
    return { kind: 'task', units: [id], task: { kind: 'attack', hex, contact } };
  }

  /** What the board would show a seat for one of its units, after these orders. */
  plan(id, orders = [], seat = 0) {
    const forces = withOrders(this.view(seat).forces, orders);
    return plansFor({ ...this.view(seat), forces }).find(({ unit }) => unit.id === id);
  }

  /** Plays a turn, with a list of orders for each seat that gives any. */
  play(...ordersBySeat) {
    const orders = this.state.seats.map((_, seat) => ordersBySeat[seat] ?? []);
    orders.forEach((list, seat) => {
      const fault = list.map((order) => checkOrder(this.view(seat), order)).find(Boolean);
      if (fault) throw new Error(`Seat ${seat} gave an illegal order: ${fault}`);
    });
    Object.assign(this, resolveTurn(closeOrders(this.state, orders)));
    return this;
  }
}
