import { expect, test } from 'vitest';
import { CONTESTANTS } from '#core/bot/contestants.ts';
import { activate } from '#core/cascade/activation.ts';
import { Field } from '#core/cascade/field.ts';
import { findUnit } from '#core/forces.ts';
import { viewOf } from '#core/state.ts';
import { closeOrders } from '#core/turn.ts';
import { assignErrands } from '#core/view/errands.ts';
import { planFor } from '#core/view/plan.ts';
import { isInPlay } from '#core/view/sides.ts';
import { Situation } from '#core/view/situation.ts';
import { turnsOf, VARIED_GAMES } from '../games.ts';

test('a unit that acts first and learns nothing stops and strikes just as its preview said', () => {
  let [moves, attacks] = [0, 0];
  for (const { start, names } of VARIED_GAMES.slice(0, 3)) {
    for (const { state } of turnsOf(start('preview'), names)) {
      if (!isInPlay(state, 0)) continue;
      const orders = names.map((_, seat) => (seat === 0 ? CONTESTANTS.hard(viewOf(state, 0)) : []));
      const situation = new Situation(viewOf(closeOrders(state, orders).draft, 0));
      const errands = assignErrands(situation);
      for (const unit of situation.view.forces.units) {
        if (state.rules.units[unit.type].domain === 'air') continue;
        const { route, stepsNow, target, odds } = planFor(situation, unit, errands);
        const field = new Field(closeOrders(state, orders).draft);
        activate(field, findUnit(field.state.seats[0].forces, unit.id), errands);
        const { stream } = field.observers[0].recorder;
        if (stream.some(({ kind }) => kind === 'spotted' || kind === 'charted')) continue;

        const blow = stream.findIndex(({ kind }) => kind === 'struck');
        const march = blow < 0 ? stream : stream.slice(0, blow);
        const path = march.flatMap(({ kind, path }) => (kind === 'moved' ? path : []));
        expect(path).toEqual(route?.slice(0, stepsNow) ?? []);
        moves += Math.sign(path.length);
        // An enemy that it had not assessed may turn out to be worth more, or less, of a fight.
        if (unit.task?.kind !== 'attack' || target?.id !== unit.task.contact) continue;
        expect(stream[blow].id).toBe(target.id);
        if (target.condition)
          expect(stream[blow].wound.damage).toBeGreaterThanOrEqual(odds.worst.dealt);
        expect(stream[blow].wound.damage).toBeLessThanOrEqual(odds.best.dealt);
        attacks++;
      }
    }
  }
  expect(moves).toBeGreaterThan(50);
  expect(attacks).toBeGreaterThan(10);
});
