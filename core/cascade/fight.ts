import { Draw, draw } from '../dice.ts';
import type { Unit } from '../forces.ts';
import { damage, fighterAt, firesBack, type Fighter } from '../view/combat.ts';
import type { Field } from './field.ts';

/** A submarine that fights can be seen, and hunted, until the end of the next turn. */
const SURFACED_RECKONINGS = 2;

/** One attack: a blow, the survivor's answer, and the taking of a city whose garrison has fallen. */
export function fight(field: Field, attacker: Unit, defender: Unit): void {
  // A Trace, or a lurker, may turn out to be under a treaty.
  if (!field.situationOf(attacker.seat).isAtWarWith(defender.seat)) return;
  const { rules, grid } = field;
  const distance = grid.distance(attacker.hex, defender.hex);
  surface(field, attacker);
  surface(field, defender);
  strike(field, attacker, defender, 0);
  if (firesBack(rules, asFighter(field, defender), asFighter(field, attacker), distance)) {
    strike(field, defender, attacker, 1);
  }

  const storms = rules.units[attacker.type].captures && distance === 1;
  if (storms && defender.hitPoints === 0 && field.cities.has(defender.hex)) {
    field.move(attacker, [defender.hex]);
  }
}

export function surface(field: Field, unit: Unit): void {
  if (!field.rules.units[unit.type].dives) return;
  unit.surfaced = SURFACED_RECKONINGS;
  field.changed(unit);
}

function asFighter({ rules, terrain }: Field, unit: Unit): Fighter {
  return fighterAt(rules, unit, terrain[unit.hex]);
}

function strike(field: Field, striker: Unit, victim: Unit, blow: number): void {
  const { rules, seed, turn } = field.state;
  const fighters = [striker.bornTurn, striker.bornHex, victim.bornTurn, victim.bornHex];
  const roll = draw(seed, Draw.Damage, turn, blow, ...fighters);
  const luck = (roll % (2 * rules.damageSpread + 1)) - rules.damageSpread;
  field.wound(
    striker,
    victim,
    damage(rules, asFighter(field, striker), asFighter(field, victim), luck),
  );
  if (victim.reaction === 'withdraw' && victim.hitPoints <= rules.withdrawAtHitPoints) {
    victim.withdrawing = true;
  }
}
