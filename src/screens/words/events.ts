import { homeOf } from '#core/couriers/view/bureau.ts';
import type { Hex } from '#core/grid.ts';
import type { Contact } from '#core/view/knowledge.ts';
import type { Observation } from '#core/view/observation.ts';
import { Situation } from '#core/view/situation.ts';
import type { Picture } from '../../client/types.ts';
import { describeTiding } from './couriers.ts';
import { contactName } from './game.ts';
import { capitalised, isolated } from './grammar.ts';

/** Something in a turn that is worth telling. */
export interface TurnEvent {
  readonly observation: Observation;
  readonly hex: Hex;
  readonly text: string;
  readonly tone: 'blow' | 'kill' | 'gain' | 'loss' | null;
}

/** The last turn in sentences, for its captions and for those who read it instead of watching. */
export function eventsOf(
  { view, lastTurn }: Picture,
  seats: readonly { name: string }[],
  { isOnlooker = false, withMoves = false } = {},
): TurnEvent[] {
  if (!lastTurn) return [];
  const you = isOnlooker ? undefined : view.seat;
  const whose = (seat: number): string =>
    seat === you ? 'your' : `${isolated(seats[seat].name)}’s`;
  const { before, stream } = lastTurn;
  const cast = new Map<number | null, { name: string; hex: Hex }>();
  const enter = (contact: Contact): void => {
    const owner = contact.identity ? `${whose(contact.identity.owner)} ` : '';
    cast.set(contact.id, { name: owner + contactName(view.rules, contact), hex: contact.hex });
  };
  before.knowledge.contacts.forEach(enter);
  for (const { id, type, hex } of before.forces.units)
    cast.set(id, { name: `${whose(view.seat)} ${type}`, hex });
  const cityAt = (hex: Hex): string =>
    view.knowledge.cities.find((city) => city.hex === hex)?.name ?? 'a city';

  const alarms = new Set(
    stream.flatMap((seen) =>
      seen.kind === 'told' && seen.tiding.kind === 'attacked' ? [seen.tiding.hex] : [],
    ),
  );
  const situation = new Situation(view);

  const tell = (seen: Observation, index: number): Omit<TurnEvent, 'observation'> | undefined => {
    const actor = 'id' in seen ? cast.get(seen.id) : undefined;
    if (seen.kind === 'spotted') enter(seen.contact);
    if (seen.kind === 'moved' && actor) actor.hex = seen.path.at(-1) ?? actor.hex;
    if (seen.kind === 'moved' && actor && withMoves)
      return { hex: actor.hex, text: `${actor.name} moves`, tone: null };
    if (seen.kind === 'struck' && actor) {
      const next = stream.at(index + 1);
      const kills = next?.kind === 'destroyed' && next.id === seen.id;
      const harm = seen.wound ? ` for ${seen.wound.damage}` : '';
      const deed = kills ? `destroys ${actor.name}` : `hits ${actor.name}${harm}`;
      const text = `${cast.get(seen.by)?.name ?? 'something unseen'} ${deed}`;
      const alarm = seen.id > 0 && alarms.delete(actor.hex) ? 'Under attack: ' : '';
      return { hex: actor.hex, text: alarm + text, tone: kills ? 'kill' : 'blow' };
    }
    if (seen.kind === 'fired' && actor)
      return {
        hex: seen.hex,
        text: `${actor.name} fights, and the report is on its way`,
        tone: 'blow',
      };
    if (seen.kind === 'told' && seen.tiding.kind !== 'attacked') {
      const text = describeTiding(situation, seats, seen.tiding);
      const hex = ('hex' in seen.tiding ? seen.tiding.hex : null) ?? homeOf(view.forces);
      return text === undefined || hex === undefined ? undefined : { hex, text, tone: null };
    }
    if (
      seen.kind === 'destroyed' &&
      actor &&
      (index === 0 || stream[index - 1].kind !== 'struck')
    ) {
      return { hex: actor.hex, text: `${actor.name} is lost`, tone: null };
    }
    if (seen.kind === 'captured') {
      const { hex, owner, formerOwner } = seen;
      if (owner === null) return { hex, text: `${cityAt(hex)} is abandoned`, tone: null };
      if (owner === you) return { hex, text: `you take ${cityAt(hex)}`, tone: 'gain' };
      const isOurs = formerOwner === you;
      const text = `${isolated(seats[owner].name)} takes ${cityAt(hex)}${isOurs ? ' from you' : ''}`;
      return { hex, text, tone: isOurs ? 'loss' : null };
    }
    if (seen.kind !== 'built') return undefined;
    return { hex: seen.hex, text: `${whose(view.seat)} new ${seen.type} is ready`, tone: null };
  };

  return stream.flatMap((observation, index) => {
    const event = tell(observation, index);
    return event ? [{ ...event, observation, text: capitalised(event.text) }] : [];
  });
}
