import { citiesToWin, sidesOf, type Side } from '../view/sides.ts';
import type { Countdown, Ending, Outcome, PublicRecord } from '../view/view.ts';

// In each of these, `game` has this Reckoning's standings, and is otherwise as the turn began.

export function nextCountdown(game: PublicRecord): Countdown | null {
  const { rules, countdown } = game;
  const side = sidesOf(game).find(({ side, cities }) => cities >= citiesToWin(game, side))?.side;
  if (side === undefined) return null;
  const left = countdown?.side === side ? countdown.reckoningsLeft : rules.conquestReckonings;
  return { side, reckoningsLeft: left - 1 };
}

/** How the game has ended at this Reckoning, if it has. */
export function judge(
  game: PublicRecord,
  countdown: Countdown | null,
  verdictFor: number | undefined,
): Outcome | null {
  const holders = sidesOf(game).filter(({ cities }) => cities > 0);
  if (countdown?.reckoningsLeft === 0) return rank(game, 'conquest', countdown.side);
  if (holders.length === 1) return rank(game, 'conquest', holders[0].side);
  if (verdictFor !== undefined) return rank(game, 'verdict', verdictFor);
  if (holders.length === 0 || game.turn === game.turnLimit) return rank(game, 'tenure');
  return null;
}

/**
 * After the victor come those who lasted longest, then the highest Tenure, then most cities. A seat
 * is placed with its side, unless it conceded and left them to it.
 */
function rank(game: PublicRecord, ending: Ending, victor?: number): Outcome {
  const meritsOf = ({ side, lastedUntil, tenure, cities }: Side): number[] => [
    side === victor ? 1 : 0,
    lastedUntil,
    tenure,
    cities,
  ];
  const sides = new Map(sidesOf(game).map((side) => [side.side, meritsOf(side)]));
  const merits = game.standings.map(({ conceded, outOnTurn, tenure }, seat) =>
    conceded ? [0, outOnTurn ?? 0, tenure, 0] : (sides.get(game.roles[seat].side) ?? []),
  );
  const beats = (a: number[], b: number[]): boolean => {
    const decider = a.findIndex((merit, index) => merit !== b[index]);
    return decider >= 0 && a[decider] > b[decider];
  };
  const rivals = [...new Set(merits)];
  const placings = merits.map((own) => 1 + rivals.filter((rival) => beats(rival, own)).length);
  return { ending, placings };
}
