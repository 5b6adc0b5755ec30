import type { Field } from '../cascade/field.ts';
import type { PublicRecord, Standing } from '../view/view.ts';
import { build, mend } from './cities.ts';
import { judge, nextCountdown } from './victory.ts';

/** Mends, builds, scores Tenure and checks for victory. Returns the next turn's public record. */
export function runReckoning(field: Field): PublicRecord {
  const { state } = field;
  const standings = state.standings.map((standing, seat) => score(field, standing, seat));
  for (const seat of state.seats.keys()) mend(field, seat);
  for (const seat of state.seats.keys()) build(field, seat);
  const countdown = nextCountdown(state, standings);
  const outcome = judge(state, standings, countdown);
  return { turn: state.turn + 1, turnLimit: state.turnLimit, standings, countdown, outcome };
}

/** A seat with no city, and nothing that could capture one, is out. */
function score(field: Field, standing: Standing, seat: number): Standing {
  if (standing.outOnTurn !== null) return standing;
  const { rules, turn, seats } = field.state;
  const { cities, units, conceding } = seats[seat].forces;
  if (cities.length > 0 || units.some(({ type }) => rules.units[type].captures)) {
    const tenure = standing.tenure + cities.length * turn;
    return { cities: cities.length, tenure, outOnTurn: null };
  }
  field.dissolve(seat);
  for (const told of seats.keys()) field.tell(told, { kind: 'out', seat, conceded: conceding });
  return { cities: 0, tenure: standing.tenure, outOnTurn: turn };
}
