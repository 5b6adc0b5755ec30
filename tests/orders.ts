import fc from 'fast-check';
import { NOTES, WORKS } from '#core/couriers/rules.ts';
import { checkOrder } from '#core/orders/check.ts';
import { FALLBACKS, REACTIONS, STANCES } from '#core/orders/order.ts';
import { UNIT_TYPES } from '#core/rules/ruleset.ts';

export const COMMIT = { kind: 'commit' };

const shape = (kind, fields = {}) =>
  fc.record({ kind: fc.constant(kind), ...fields }, { noNullPrototype: true });
const oneOf = (values) => fc.constantFrom(...values);

/** Well-formed orders about a view's own units and cities, aimed anywhere. Some are illegal. */
export function anyOrder(view) {
  const { units: own, cities } = view.forces;
  const units = fc.uniqueArray(oneOf([...own.map(({ id }) => id), 999]), {
    minLength: 1,
    maxLength: 2,
  });
  const hex = fc.nat(view.width * view.height + 5);
  const city = oneOf([...cities.map(({ hex }) => hex), 0]);
  const attacks = view.knowledge.contacts.map(({ id, hex }) => ({
    kind: 'attack',
    hex,
    contact: id,
  }));
  const task = fc.oneof(
    { weight: 8, arbitrary: shape('move', { hex }) },
    { weight: 8, arbitrary: oneOf([...attacks, { kind: 'attack', hex: 0, contact: -999 }]) },
    { weight: 2, arbitrary: shape('strike', { hex }) },
    shape('rebase', { hex: city }),
    oneOf([null, { kind: 'wait' }, { kind: 'disband' }]),
  );
  const posture = fc.oneof(
    shape('advance', { hex }),
    shape('guard', { hex }),
    oneOf([null, { kind: 'explore' }, { kind: 'expand' }]),
  );
  return fc.oneof(
    { weight: 4, arbitrary: shape('task', { units, task }) },
    shape('posture', { units, posture }),
    shape('stance', { units, stance: oneOf(STANCES) }),
    shape('reaction', { units, reaction: oneOf(REACTIONS) }),
    shape('build', { city, type: oneOf(UNIT_TYPES) }),
    shape('rally', { city, posture }),
    shape('work', { city, work: oneOf(WORKS) }),
    { weight: 3, arbitrary: shape('envelope', { to: fc.nat(4), note: oneOf([...NOTES, null]) }) },
    shape('vote', { accept: fc.boolean() }),
    shape('fallback', { fallback: oneOf(FALLBACKS) }),
    shape('undo', { keep: fc.nat(8) }),
  );
}

export function legalOrders(view, maxLength = 8) {
  const legal = anyOrder(view).filter((order) => checkOrder(view, order) === undefined);
  return fc.array(legal, { maxLength });
}
