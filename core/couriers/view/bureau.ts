import type { Forces, OwnCity } from '../../forces.ts';
import type { Hex } from '../../grid.ts';
import type { PlayerView } from '../../view/view.ts';
import type { CourierRules, LineKind, Note, Terms, Work } from '../rules.ts';

/** One leg of the way home, from the city that built it. */
export interface Line {
  readonly from: Hex;
  readonly to: Hex;
  readonly kind: LineKind;
}

/** A hex on which another seat's wire or beacon line has been seen. */
export interface SeenLine {
  readonly hex: Hex;
  readonly owner: number;
  readonly kind: LineKind;
}

/** What is inside an envelope. */
export interface Letter {
  readonly from: number;
  readonly to: number;
  /** A call to arms is sent unbidden, to the allies of a seat on which war is declared. */
  readonly note: Note | 'call';
  /** The offer that it answers, if any. */
  readonly terms: Terms | null;
  /** Whom a call to arms is against. */
  readonly against: number | null;
}

export interface Envelope extends Letter {
  readonly sent: number;
  /** The turn on which it is read. */
  readonly arrives: number;
  /** From the recipient's capital back to the sender's. */
  readonly route: readonly Line[];
}

/** How a seat stands with another, as far as it knows. The other may know better. */
export interface Relation {
  met: boolean;
  /** Where envelopes to it go: its capital when they met, or when it last wrote. */
  home: Hex | null;
  terms: Terms;
  /** Its offer, while that can be answered. */
  offer: { readonly terms: Terms; readonly lastTurn: number } | null;
  /** The latest offer to it. One that has been declined is kept, so that a bot does not pester. */
  proposal: { readonly terms: Terms; readonly turn: number; readonly isOpen: boolean } | null;
  /** Whether what it sees is coming in. */
  hearing: boolean;
}

/** Something that the capital has learned this turn, and that is not a sighting. */
export type Tiding =
  /** The hex is that of the seat's own nearest unit or city. */
  | { readonly kind: 'met'; readonly seat: number; readonly hex: Hex | null }
  | { readonly kind: 'attacked'; readonly seat: number | null; readonly hex: Hex }
  | { readonly kind: 'sent' | 'delivered' | 'stopped' | 'read'; readonly letter: Letter }
  | { readonly kind: 'treaty'; readonly seat: number; readonly terms: Terms }
  | { readonly kind: 'linked' | 'unlinked'; readonly seat: number }
  | { readonly kind: 'cut' | 'mended' | 'blackout'; readonly hex: Hex }
  | { readonly kind: 'raised'; readonly hex: Hex; readonly work: Work };

/** What a seat's view has in a game of couriers, and in no other. */
export interface Bureau {
  /** By seat, its own and its teammates' included. */
  readonly relations: readonly Relation[];
  /** Its own, while they are on the way. */
  envelopes: readonly Envelope[];
  /** Where enemies stand on its wires. */
  cuts: readonly Hex[];
  /** By hex: how many turns late the news from there is. */
  lags: Uint8Array;
  /** By hex: what percentage of its memory has gone. */
  readonly wear: Uint8Array;
  seenLines: readonly SeenLine[];
  /** Since the seat last committed. */
  tidings: readonly Tiding[];
}

export interface CourierView extends PlayerView {
  readonly rules: PlayerView['rules'] & { readonly couriers: CourierRules };
  readonly bureau: Bureau;
}

export function hasCouriers(view: PlayerView): view is CourierView {
  return view.bureau !== undefined && view.rules.couriers !== undefined;
}

export function hasMet({ bureau }: PlayerView, seat: number): boolean {
  return bureau?.relations[seat].met ?? true;
}

/** Whether a treaty holds a seat's hand. A declaration among this turn's orders has already freed it. */
export function spares({ bureau, forces, roles }: PlayerView, seat: number): boolean {
  if (!bureau || bureau.relations[seat].terms === 'war') return false;
  const { side } = roles[seat];
  return !forces.letters?.some(({ to, note }) => note === 'war' && roles[to].side === side);
}

export function hasWork({ works }: OwnCity, work: Work): boolean {
  return works?.includes(work) ?? false;
}

export function capitalOf({ cities }: Forces): Hex | undefined {
  return cities.find((city) => hasWork(city, 'capital'))?.hex;
}

/** Where news goes: the capital, or in a blackout the oldest city or unit that is left. */
export function homeOf(forces: Forces): Hex | undefined {
  return capitalOf(forces) ?? (forces.cities.at(0) ?? forces.units.at(0))?.hex;
}

export const Memory = { Whole: 0, Dim: 1, Gone: 2 } as const;
export const WORN_OUT = 100;

export function memoryOf(view: PlayerView, hex: Hex): number {
  if (!hasCouriers(view)) return Memory.Whole;
  const wear = view.bureau.wear[hex];
  if (wear >= WORN_OUT) return Memory.Gone;
  return wear >= view.rules.couriers.dimPercent ? Memory.Dim : Memory.Whole;
}
