import { hasMet } from '#core/couriers/view/bureau.ts';
import { findUnit } from '#core/forces.ts';
import { lowest } from '#core/pick.ts';
import type { DispatchItem } from '#core/view/dispatch.ts';
import { killersIn, type TaskFailure } from '#core/view/observation.ts';
import { seatsOn, sidesOf } from '#core/view/sides.ts';
import type { Situation } from '#core/view/situation.ts';
import { winnersOf, type Outcome, type PlayerView } from '#core/view/view.ts';
import { isSharedDevice, type Picture, type SeatStatus } from '../../client/types.ts';
import { contactName, namesOf, nearCity, placeName } from './game.ts';
import { capitalised, count, listOf } from './grammar.ts';

const FAILURES: Record<TaskFailure, string> = {
  noRoute: 'found no way there',
  blocked: 'cannot get through',
  targetLost: 'lost its target',
  halted: 'halted on contact',
  atPeace: 'held its fire under a treaty',
  noRoom: 'found no free berth',
};

export function describeItem(situation: Situation, item: DispatchItem): string {
  const { rules, view, contacts } = situation;
  switch (item.kind) {
    case 'cityLost':
      return `${placeName(situation, item.hex)} has fallen`;
    case 'cityTaken':
      return `${placeName(situation, item.hex)} is yours`;
    case 'besieged':
      return `${placeName(situation, item.hex)} is besieged`;
    case 'crowded':
      return `${placeName(situation, item.hex)} has no room to build`;
    case 'airRaid':
      return `Enemy aircraft${nearCity(situation, item.hex)}`;
    case 'contact': {
      const contact = contacts.get(item.id);
      const what = contact?.identity ? `Enemy ${contactName(rules, contact)}` : 'Something moving';
      return (item.count > 1 ? `${item.count} new contacts` : what) + nearCity(situation, item.hex);
    }
    default: {
      if (item.count > 1) return `${item.count} units are idle`;
      const unit = capitalised(findUnit(view.forces, item.id)?.type ?? 'unit');
      return `${unit} ${item.kind === 'idle' ? 'is idle' : FAILURES[item.why]}`;
    }
  }
}

/** The turn limit is announced this many turns ahead. */
const WARNING_TURNS = 3;

/** Who is about to win, if anyone is. */
export function countdownOf(view: PlayerView, seats: readonly SeatStatus[]): string | undefined {
  const { countdown } = view;
  const turnsLeft = view.turnLimit - view.turn + 1;
  if (!countdown && turnsLeft > WARNING_TURNS) return undefined;
  const side = countdown?.side ?? lowest(sidesOf(view), ({ tenure }) => -tenure)?.side ?? 0;
  const { names, plural } = namesOf(view, seats, seatsOn(view, side));
  if (countdown) {
    return `${names} ${plural ? 'win' : 'wins'} by holding on for ${count(countdown.reckoningsLeft, 'more turn')}`;
  }
  const left = turnsLeft === 1 ? 'Last turn' : `${turnsLeft} turns left`;
  if (seats.some((_, seat) => !hasMet(view, seat))) return left;
  return `${left}. ${names} ${plural ? 'lead' : 'leads'} on Tenure`;
}

const ENDINGS: Record<Outcome['ending'], string> = {
  conquest: 'By conquest.',
  verdict: 'By Verdict.',
  tenure: 'On Tenure: the most cities held, for longest.',
};

export function describeOutcome(
  view: PlayerView,
  seats: readonly SeatStatus[],
  outcome: Outcome,
): { headline: string; how: string } {
  const winners = winnersOf(outcome);
  const { names, plural } = namesOf(view, seats, winners);
  const isOurs = winners.includes(view.seat) && !isSharedDevice(seats);
  const lastOut = [...seats.keys()].filter(
    (seat) => view.standings[seat].outOnTurn === view.turn - 1,
  );
  const nobodyElse = view.standings.every(
    ({ outOnTurn }, seat) => outOnTurn !== null || winners.includes(seat),
  );
  const gaveUp =
    nobodyElse && lastOut.length > 0 && lastOut.every((seat) => view.standings[seat].conceded);
  return {
    headline: isOurs ? 'Victory!' : `${names} ${plural ? 'win' : 'wins'}`,
    how: gaveUp ? `${namesOf(view, seats, lastOut).names} conceded.` : ENDINGS[outcome.ending],
  };
}

export function describeWinners(outcome: Outcome, players: readonly { name: string }[]): string {
  const names = winnersOf(outcome).map((seat) => players[seat].name);
  return `${listOf(names)} ${names.length > 1 ? 'win' : 'wins'}. ${ENDINGS[outcome.ending]}`;
}

/** What else happened last turn, which wants no decision. */
export function tidingsOf({ view, lastTurn }: Picture, seats: readonly SeatStatus[]): string[] {
  const stream = lastTurn?.stream ?? [];
  const tidings = stream.flatMap((seen) => {
    if (seen.kind !== 'out') return [];
    const { names, plural } = namesOf(view, seats, [seen.seat]);
    return [`${names} ${seen.conceded ? 'conceded' : plural ? 'are out' : 'is out'}`];
  });
  const fallen = stream.flatMap((seen) => (seen.kind === 'destroyed' ? [seen.id] : []));
  const lost = fallen.filter((id) => id > 0).length;
  const kills = killersIn(stream).filter((id) => id !== null && id > 0).length;
  const score = [
    lost > 0 && `lost ${count(lost, 'unit')}`,
    kills > 0 && `destroyed ${kills}`,
  ].filter(Boolean);
  return score.length > 0 ? [...tidings, `You ${score.join(' and ')}`] : tidings;
}
