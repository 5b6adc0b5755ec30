import type { GameState } from '../state.ts';
import { openVerdict, sidesOf, votersOn } from '../view/sides.ts';
import type { PublicRecord, Verdict } from '../view/view.ts';

/**
 * The side that a Verdict now crowns. Its lead must have lasted the turn, most of the voters must
 * accept, and silence is not a yes.
 */
export function upheldVerdict(game: GameState): number | undefined {
  const side = openVerdict(game)?.side;
  const voters = votersOn(game);
  const ayes = voters.filter((seat) => game.seats[seat].forces.vote === true);
  return 2 * ayes.length > voters.length && side === clearLeader(game) ? side : undefined;
}

/** A new offer, if one side is far ahead, the game is old enough, and the last offer is well past. */
export function offerVerdict(game: PublicRecord): Verdict | undefined {
  const { earliestTurn, openTurns, restTurns } = game.rules.verdict;
  const restsUntil = game.verdict ? game.verdict.lastTurn + restTurns : earliestTurn;
  const side = game.turn >= restsUntil ? clearLeader(game) : undefined;
  return side === undefined ? undefined : { side, lastTurn: game.turn + openTurns };
}

/** The leader in Tenure, if the land is settled and it holds far more of it than anyone else. */
function clearLeader(game: PublicRecord): number | undefined {
  const { ownedPercent, leaderPercent, marginPercent } = game.rules.verdict;
  const [leader, ...others] = sidesOf(game).sort((a, b) => b.tenure - a.tenure);
  const owned = others.reduce((sum, { cities }) => sum + cities, leader.cities);
  const runnerUp = Math.max(...others.map(({ cities }) => cities));
  const isClear =
    100 * owned >= ownedPercent * game.cityCount &&
    100 * leader.cities >= leaderPercent * game.cityCount &&
    100 * leader.cities >= (100 + marginPercent) * runnerUp;
  return isClear ? leader.side : undefined;
}
