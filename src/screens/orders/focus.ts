import { findUnit, type Unit } from '#core/forces.ts';
import type { Hex } from '#core/grid.ts';
import type { Situation } from '#core/view/situation.ts';

/** What the player is attending to, and so what the next tap on the map means. */
export type Focus = (
  | { readonly kind: 'place' | 'city'; readonly hex: Hex }
  /** While `gathering`, a tap on a unit adds it or takes it away. */
  | { readonly kind: 'units'; readonly ids: readonly number[]; readonly gathering?: boolean }
) & {
  /** It has just had its order. It is still described, but a stray tap cannot redirect it. */
  readonly done?: boolean;
};

export function onUnits(ids: readonly number[], gathering = false): Focus | undefined {
  return ids.length > 0 ? { kind: 'units', ids, gathering } : undefined;
}

export function onHex(situation: Situation, hex: Hex): Focus {
  return { kind: situation.isOwnCity(hex) ? 'city' : 'place', hex };
}

export function unitsIn({ view }: Situation, focus: Focus | undefined): Unit[] {
  return focus?.kind === 'units' ? focus.ids.flatMap((id) => findUnit(view.forces, id) ?? []) : [];
}

/** Of a group, it is that of the last to join. */
export function hexOfFocus(situation: Situation, focus: Focus | undefined): Hex | undefined {
  return focus?.kind === 'units' ? unitsIn(situation, focus).at(-1)?.hex : focus?.hex;
}
