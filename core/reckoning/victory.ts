import type { GameState } from '../state.ts';
import { citiesToWin, type Countdown, type Outcome, type Standing } from '../view/view.ts';

export function nextCountdown(state: GameState, standings: Standing[]): Countdown | null {
  const { rules, map, countdown } = state;
  const needed = citiesToWin(rules, standings.length, map.cities.length);
  const seat = standings.findIndex(({ cities }) => cities >= needed);
  if (seat < 0) return null;
  const left = countdown?.seat === seat ? countdown.reckoningsLeft : rules.conquestReckonings;
  return { seat, reckoningsLeft: left - 1 };
}

/** How the game has ended at this Reckoning, if it has. */
export function judge(
  state: GameState,
  standings: Standing[],
  countdown: Countdown | null,
): Outcome | null {
  const holders = standings.flatMap(({ cities }, seat) => (cities > 0 ? [seat] : []));
  if (countdown?.reckoningsLeft === 0) return rank('conquest', standings, countdown.seat);
  if (holders.length === 1) return rank('conquest', standings, holders[0]);
  if (holders.length === 0 || state.turn === state.turnLimit) return rank('tenure', standings);
  return null;
}

/** After a conqueror come those who lasted longest, then the highest Tenure, then most cities. */
function rank(ending: Outcome['ending'], standings: Standing[], conqueror?: number): Outcome {
  const merits = standings.map(({ outOnTurn, tenure, cities }, seat) => [
    seat === conqueror ? 1 : 0,
    outOnTurn ?? Infinity,
    tenure,
    cities,
  ]);
  const beats = (a: number[], b: number[]): boolean => {
    const decider = a.findIndex((merit, index) => merit !== b[index]);
    return decider >= 0 && a[decider] > b[decider];
  };
  const placings = merits.map((own) => 1 + merits.filter((rival) => beats(rival, own)).length);
  return { ending, placings };
}
