import type { Order } from '../../orders/order.ts';
import { lowest } from '../../pick.ts';
import { isInPlay, seatsOn, sidesOf, type Side } from '../../view/sides.ts';
import { gridOf } from '../../grid.ts';
import { rankOf, type Note, type Terms } from '../rules.ts';
import type { CourierView, Relation, Tiding } from '../view/bureau.ts';
import { notesOpenTo, rivalsOf } from '../view/choices.ts';

/** A side is running away with the game when it has this many times the cities of any other, and more than its share. */
const RUNAWAY = 1.3;
/** How long it leaves an offer, answered or not, before it makes another. */
const PATIENCE_TURNS = 6;

/**
 * A bot wants one war at a time. It keeps fighting whoever is nearest, or running away with the game,
 * makes peace with the rest, and draws closer to them while they have that danger in common.
 */
export function writeLetters(view: CourierView): Order[] {
  const { roles, bureau, seat } = view;
  // Treaties bind a whole side, so a bot leaves them to any person on it, and one bot speaks for the rest.
  const team = seatsOn(view, roles[seat].side).filter((member) => isInPlay(view, member));
  if (team.some((member) => roles[member].human)) return [];
  const rivals = rivalsOf(view);
  const runaway = runawayIn(view);
  const foe = runaway ?? chooseFoe(view, rivals);

  return rivals.flatMap((to): Order[] => {
    const relation = bureau.relations[to];
    const { side } = roles[to];
    const wasTold = (kind: Tiding['kind']): boolean =>
      bureau.tidings.some((told) => told.kind === kind && 'seat' in told && told.seat === to);
    // Blows struck in the turn that a treaty was made came before it.
    const isBetrayed = relation.terms !== 'war' && wasTold('attacked') && !wasTold('treaty');
    const wanted: Terms =
      side === foe || isBetrayed ? 'war' : runaway === undefined ? 'maps' : 'alliance';
    const speaks = team[0] === seat && rivals.find((one) => roles[one].side === side) === to;
    const note = relation.offer
      ? answer(relation, wanted)
      : speaks && venture(view, relation, wanted);
    return note && notesOpenTo(view, to).includes(note) ? [{ kind: 'envelope', to, note }] : [];
  });
}

function answer({ terms }: Relation, wanted: Terms): Note {
  if (wanted !== 'war') return 'accept';
  return terms === 'war' ? 'decline' : 'war';
}

/** It asks for peace before anything closer. */
function venture(
  { turn }: CourierView,
  { terms, proposal }: Relation,
  wanted: Terms,
): Note | undefined {
  if (wanted === 'war') return wanted;
  if (rankOf(wanted) <= rankOf(terms) || (proposal && turn < proposal.turn + PATIENCE_TURNS))
    return undefined;
  return terms === 'war' ? 'peace' : wanted;
}

function runawayIn(view: CourierView): number | undefined {
  const [first, second] = sidesOf(view).sort((a, b) => b.cities - a.cities);
  const share = (view.cityCount * first.seats.length) / view.roles.length;
  const isClear = first.cities > share && first.cities >= RUNAWAY * second.cities;
  const side = view.countdown?.side ?? (isClear ? first.side : undefined);
  return side === view.roles[view.seat].side ? undefined : side;
}

/**
 * The nearest side that it is at war with. With none, it turns on its weakest partner, but not while
 * there is neutral land to take or a stranger to find.
 */
function chooseFoe(view: CourierView, rivals: readonly number[]): number | undefined {
  const { roles, bureau, forces, knowledge } = view;
  const grid = gridOf(view);
  const nearest = lowest(rivals, (seat) => {
    const { terms, home } = bureau.relations[seat];
    if (terms !== 'war' || home === null) return Infinity;
    const places = [
      home,
      ...knowledge.cities.filter(({ owner }) => owner === seat).map(({ hex }) => hex),
    ];
    return Math.min(
      grid.size,
      ...places.flatMap((place) => forces.cities.map(({ hex }) => grid.distance(hex, place))),
    );
  });
  if (nearest !== undefined) return roles[nearest].side;
  const isLandLeft = knowledge.cities.some(({ owner, forgotten }) => owner === null && !forgotten);
  if (isLandLeft || bureau.relations.some(({ met }) => !met)) return undefined;
  const isRival = ({ seats }: Side): boolean => seats.some((seat) => rivals.includes(seat));
  return lowest(sidesOf(view).filter(isRival), ({ cities }) => cities)?.side;
}
