import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startOf } from '#tests/games.ts';
import { COMMIT, legalOrders } from '#tests/orders.ts';
import { viewOf } from '../state.ts';
import { withOrders } from './apply.ts';
import { isCommitted, ordersInForce } from './order.ts';

const view = viewOf(startOf('undo', 2), 0);

test('an undo leaves the plan exactly as it was, even of a unit that was withdrawing', () => {
  const units = view.forces.units.map((unit) => ({ ...unit, withdrawing: true }));
  const forces = { ...view.forces, units };
  fc.assert(
    fc.property(legalOrders(view), legalOrders(view), (kept, regretted) => {
      const undo = { kind: 'undo', keep: ordersInForce(kept).length };
      const later = regretted.filter(({ kind }) => kind !== 'undo');
      expect(withOrders(forces, [...kept, ...later, undo])).toEqual(withOrders(forces, kept));
    }),
    { seed: 1 },
  );
});

test('an undo does not take back a commit', () => {
  const orders = [{ kind: 'fallback', fallback: 'guard' }, COMMIT, { kind: 'undo', keep: 0 }];
  expect([ordersInForce(orders), isCommitted(orders)]).toEqual([[], true]);
});
