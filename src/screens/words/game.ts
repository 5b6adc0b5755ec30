import type { Hex } from '#core/grid.ts';
import type { Ruleset, UnitType } from '#core/rules/ruleset.ts';
import { Terrain } from '#core/terrain.ts';
import { paceOf } from '#core/view/initiative.ts';
import type { Contact } from '#core/view/knowledge.ts';
import type { Situation } from '#core/view/situation.ts';
import type { PlayerView } from '#core/view/view.ts';
import { isSharedDevice, type SeatStatus } from '../../client/types.ts';
import { isolated, listOf } from './grammar.ts';

export const UNIT_JOBS: Record<UnitType, string> = {
  infantry: 'Cheap. Takes cities, and digs in when it stands still.',
  armor: 'Fast and hard-hitting. Takes cities. Slow in forest and hills.',
  artillery: 'Fires from two hexes away, in a turn when it has not moved. Cannot take cities.',
  fighter: 'Scouts, and with no other job shoots at aircraft that come near its city.',
  bomber: 'Strikes land or sea far from its city, and flies home. Fears fighters.',
  destroyer: 'Fast and far-seeing. Sinks convoys, and finds submarines.',
  submarine: 'Unseen until it fires. Deadly to ships, except destroyers.',
  battleship: 'Shells ships and the coast from two hexes away.',
};

export const TERRAINS: Record<number, [name: string, effect: string]> = {
  [Terrain.Unknown]: ['Uncharted', 'Send a unit to see what is here.'],
  [Terrain.Sea]: [
    'Sea',
    'Send a land unit to the far shore, and it crosses by itself, as a frail convoy.',
  ],
  [Terrain.Plains]: ['Plains', 'Open ground, with no cover.'],
  [Terrain.Forest]: ['Forest', 'Gives cover, and slows armor.'],
  [Terrain.Hills]: ['Hills', 'Give cover, and slow armor.'],
  [Terrain.Mountains]: ['Mountains', 'Closed to land units.'],
  [Terrain.City]: ['City', 'Infantry or armor takes it by walking in, once no unit holds it.'],
};

export function describeType(rules: Ruleset, type: UnitType): string {
  const { attack, defence, move, domain, initiative, supply } = rules.units[type];
  return (
    `${UNIT_JOBS[type]} Attack ${attack.land} on land, ${attack.sea} at sea; defence ${defence}; ` +
    `${domain === 'air' ? 'radius' : 'move'} ${move}; supply ${supply}; ${paceOf(initiative)} to act.`
  );
}

export function nearCity(situation: Situation, hex: Hex): string {
  const city = situation.nearestCity(hex);
  return city ? ` near ${city.name}` : '';
}

/** A hex as a player would point it out: by the city on it, or the nearest that they know. */
export function placeName(situation: Situation, hex: Hex): string {
  const [city, terrain] = [situation.nearestCity(hex), situation.terrain[hex]];
  if (city?.hex === hex) return city.name;
  if (!city || terrain === Terrain.Unknown) return 'uncharted parts';
  return `${terrain === Terrain.Sea ? 'the waters off' : 'the ground near'} ${city.name}`;
}

export function contactName(
  rules: Ruleset,
  { identity, domain }: Pick<Contact, 'identity' | 'domain'>,
): string {
  if (!identity) return domain === 'sea' ? 'something at sea' : 'something on land';
  return rules.units[identity.type].domain === domain ? identity.type : `${identity.type} convoy`;
}

/** The players of a side, with "you" for the reader, and whether a verb after them is plural. */
export function namesOf(
  view: PlayerView,
  players: readonly SeatStatus[],
  seats: readonly number[],
): { names: string; plural: boolean } {
  // On a shared device, "you" would not say who.
  const you = isSharedDevice(players) ? undefined : view.seat;
  const names = listOf(seats.map((seat) => (seat === you ? 'You' : players[seat].name)));
  return { names, plural: seats.length > 1 || seats[0] === you };
}

export function whose(
  view: PlayerView,
  seats: readonly SeatStatus[],
  owner: number | null,
): string {
  if (owner === null) return 'neutral';
  return owner === view.seat ? 'your' : `${isolated(seats[owner].name)}’s`;
}

/** Whose it is, what it is, and its health, as far as each is known. */
export function describeContact(
  view: PlayerView,
  seats: readonly SeatStatus[],
  contact: Contact,
): string {
  const { identity, condition } = contact;
  const owner = identity ? `${whose(view, seats, identity.owner)} ` : '';
  return (
    owner + contactName(view.rules, contact) + (condition ? `, health ${condition.hitPoints}` : '')
  );
}
