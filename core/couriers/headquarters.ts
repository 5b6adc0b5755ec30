import { gridOf } from '../grid.ts';
import type { GameState } from '../state.ts';
import { copyKnowledge, type Knowledge } from '../view/knowledge.ts';
import { areAllies } from '../view/sides.ts';
import type { PlayerView, Standing } from '../view/view.ts';
import { keyOf, type Satchel } from './satchel.ts';
import type { Bureau, Letter } from './view/bureau.ts';

/**
 * A seat's capital, in a game of couriers. The seat's own knowledge is then what its units see on
 * the spot, by which the Cascade moves them; its player is shown this, which is what has got home.
 */
export interface Headquarters {
  readonly knowledge: Knowledge;
  readonly bureau: Bureau;
  /** Reports that have yet to arrive, in the order in which they set out. */
  underWay: readonly Satchel[];
  /** Others' envelopes that its units have read, until word of them arrives. */
  overheard: readonly { readonly letter: Letter; readonly arrives: number }[];
  /** For each of the Contacts here, what its reporters call it. Their ids would betray what else they have seen. */
  keys: readonly number[];
  /** By seat: whether this seat's sight got through to it last turn. */
  readonly sharing: boolean[];
}

const UNMET: Standing = { cities: 0, tenure: 0, outOnTurn: null, conceded: false };

/** A view on the spot, as it is from the capital. */
export function fromHeadquarters(
  view: PlayerView,
  { knowledge, bureau }: Headquarters,
): PlayerView {
  const standings = view.standings.map((known, seat) =>
    bureau.relations[seat].met ? known : UNMET,
  );
  return { ...view, standings, knowledge };
}

/** When a game opens, nothing is on its way: all that has been seen is known. */
export function newHeadquarters(state: GameState, seat: number): Headquarters {
  const { size } = gridOf(state.map);
  const knowledge = copyKnowledge(state.seats[seat].knowledge);
  knowledge.contacts = knowledge.contacts.map((contact) => ({ ...contact, turn: state.turn }));
  const relations = state.seats.map((_, other) => ({
    met: areAllies(state, seat, other),
    home: null,
    terms: 'war' as const,
    offer: null,
    proposal: null,
    hearing: false,
  }));
  const charts = { lags: new Uint8Array(size), wear: new Uint8Array(size) };
  return {
    knowledge,
    bureau: { relations, envelopes: [], cuts: [], ...charts, seenLines: [], tidings: [] },
    underWay: [],
    overheard: [],
    keys: knowledge.contacts.map(({ id }) => keyOf(seat, id)),
    sharing: state.seats.map(() => false),
  };
}

export function copyHeadquarters({
  knowledge,
  bureau,
  sharing,
  ...rest
}: Headquarters): Headquarters {
  const relations = bureau.relations.map((relation) => ({ ...relation }));
  return {
    ...rest,
    knowledge: copyKnowledge(knowledge),
    bureau: { ...bureau, relations, wear: bureau.wear.slice() },
    sharing: [...sharing],
  };
}
