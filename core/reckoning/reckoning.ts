import type { Field } from '../cascade/field.ts';
import type { Announcement, Standing } from '../view/view.ts';
import { build, mend } from './cities.ts';
import { offerVerdict, upheldVerdict } from './verdict.ts';
import { judge, nextCountdown } from './victory.ts';

/** Mends, builds, scores Tenure and checks for victory. */
export function runReckoning(field: Field): Announcement {
  const { seats, turn } = field.state;
  const standings = field.state.standings.map((standing, seat) => score(field, standing, seat));
  for (const seat of seats.keys()) mend(field, seat);
  for (const seat of seats.keys()) build(field, seat);
  for (const unit of seats.flatMap(({ forces }) => forces.units)) {
    if (unit.surfaced > 0 && --unit.surfaced === 0) field.changed(unit);
  }

  const game = { ...field.state, standings };
  const countdown = nextCountdown(game);
  const outcome = judge(game, countdown, upheldVerdict(game));
  const offer = outcome ? undefined : offerVerdict(game);
  if (offer) for (const { forces } of seats) forces.vote = null;
  return { turn: turn + 1, standings, countdown, verdict: offer ?? game.verdict, outcome };
}

/** A seat with no city, and nothing that could capture one, is out. */
function score(field: Field, standing: Standing, seat: number): Standing {
  if (standing.outOnTurn !== null) return standing;
  const { rules, turn, seats } = field.state;
  const { cities, units, conceding: conceded } = seats[seat].forces;
  if (cities.length > 0 || units.some(({ type }) => rules.units[type].captures)) {
    return { ...standing, cities: cities.length, tenure: standing.tenure + cities.length * turn };
  }
  field.dissolve(seat);
  for (const { recorder } of field.observers) recorder.hearOfExit(seat, conceded);
  return { cities: 0, tenure: standing.tenure, outOnTurn: turn, conceded };
}
