import { botOrders } from '#core/bot/bot.ts';
import { BOT_LEVELS } from '#core/bot/levels.ts';
import { viewOf } from '#core/state.ts';
import { dispatchOf } from '#core/view/dispatch.ts';
import { optionsFor, plansFor } from '#core/view/plan.ts';
import { areAllies, isInPlay } from '#core/view/sides.ts';
import { Situation } from '#core/view/situation.ts';
import { encode } from '#p2p/codec.ts';

/** All that a seat is given of a turn, and all that is worked out from it, as bytes. */
export function allShown({ state, streams }, seat) {
  const view = viewOf(state, seat);
  const situation = new Situation(view);
  const plans = plansFor(view);
  const previews = [
    plans,
    dispatchOf(situation, plans),
    view.forces.units.map((unit) => optionsFor(situation, unit)),
  ];
  const orders = isInPlay(state, seat) ? BOT_LEVELS.map((level) => botOrders(view, level)) : [];
  return Buffer.from(encode({ view, stream: streams[seat], previews, orders }));
}

/** What a seat's rivals built, and did with the units that they have in both games. */
export function rivalsDeeds(before, { streams }, seat) {
  const deeds = streams.map((stream, rival) => {
    if (areAllies(before, seat, rival)) return [];
    const isShared = (id) => id > 0 && id <= before.seats[rival].forces.unitsRaised;
    return stream.flatMap(({ kind, id, by, path, hex }) => {
      if (kind === 'built') return [hex];
      if (kind === 'moved' && isShared(id)) return [id, ...path];
      return kind === 'struck' && isShared(by) ? [-by] : [];
    });
  });
  return JSON.stringify(deeds);
}
