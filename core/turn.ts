import { runCascade } from './cascade/cascade.ts';
import { Field, type Onlooker } from './cascade/field.ts';
import { activationOrder } from './cascade/initiative.ts';
import { Couriers } from './couriers/couriers.ts';
import { copyHeadquarters } from './couriers/headquarters.ts';
import type { Unit } from './forces.ts';
import { hashActivationOrder, hashState } from './hash.ts';
import { withOrders } from './orders/apply.ts';
import { isCommitted, type Order } from './orders/order.ts';
import { runReckoning } from './reckoning/reckoning.ts';
import type { GameState } from './state.ts';
import { copyKnowledge } from './view/knowledge.ts';
import type { Observation } from './view/observation.ts';

/** A turn whose orders are in, and whose Cascade has yet to run. It can be resolved once. */
export interface ClosedOrders {
  readonly draft: GameState;
  readonly committed: readonly boolean[];
  readonly activations: readonly Unit[];
  /** Devices compare this first: if it differs, the fault is in Initiative and not in play. */
  readonly activationHash: string;
}

export interface ResolvedTurn {
  readonly state: GameState;
  /** What each seat saw happen. */
  readonly streams: readonly Observation[][];
  readonly activationHash: string;
  readonly turnHash: string;
}

/** Writes each seat's checked orders into a copy of the state, which is itself left as it was. */
export function closeOrders(state: GameState, orders: readonly (readonly Order[])[]): ClosedOrders {
  const seats = state.seats.map(({ forces, knowledge, headquarters }, seat) => ({
    forces: withOrders(forces, orders[seat]),
    knowledge: copyKnowledge(knowledge),
    ...(headquarters && { headquarters: copyHeadquarters(headquarters) }),
  }));
  const draft = { ...state, seats };
  const activations = activationOrder(draft);
  const committed = orders.map(isCommitted);
  return { draft, committed, activations, activationHash: hashActivationOrder(activations) };
}

export function resolveTurn(closed: ClosedOrders, onlooker?: Onlooker): ResolvedTurn {
  const { draft, committed, activations, activationHash } = closed;
  const couriers = draft.rules.couriers && new Couriers(draft);
  const field = new Field(draft, onlooker);
  runCascade(field, activations, couriers?.brief(field));
  const state = { ...draft, ...runReckoning(field) };
  const seen = field.finish(committed);
  const streams = couriers?.carry(field, state, seen, committed) ?? seen;
  return { state, streams, activationHash, turnHash: hashState(state) };
}
