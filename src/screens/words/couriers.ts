import type { CourierRules, Note, Terms, Work } from '#core/couriers/rules.ts';
import { hasCouriers, type Letter, type Tiding } from '#core/couriers/view/bureau.ts';
import type { Hex } from '#core/grid.ts';
import { Terrain } from '#core/terrain.ts';
import type { Situation } from '#core/view/situation.ts';
import type { PlayerView } from '#core/view/view.ts';
import { nearCity, placeName } from './game.ts';
import { count, isolated } from './grammar.ts';

export const TERMS_WORDS: Record<Terms, string> = {
  war: 'At war',
  peace: 'At peace',
  maps: 'Sharing maps',
  alliance: 'Allied',
};

export const NOTE_WORDS: Record<Note, string> = {
  accept: 'Accept',
  decline: 'Decline',
  peace: 'Offer peace',
  maps: 'Share maps',
  alliance: 'Offer alliance',
  war: 'Declare war',
};

export const OFFER_WORDS: Record<Terms, string> = {
  war: 'war',
  peace: 'peace',
  maps: 'peace and shared maps',
  alliance: 'an alliance',
};

export function jobOf(rules: CourierRules, work: Work): string {
  return {
    post: `Riders take news home at ${rules.postHexesPerTurn} hexes a turn. Nothing can stop them.`,
    beacon: `Flashes home all news from within ${rules.beaconWatch} hexes, if no mountain is in the way. An enemy on the line can eavesdrop.`,
    wire: 'Carries news and envelopes at once. An enemy on the line cuts it, and seizes any envelope then sent.',
    citadel: 'Each wire to or from this city survives one cut.',
    capital: 'Ends the blackout. All news will come here.',
  }[work];
}

export function describeLag(turns: number): string {
  return turns === 0 ? 'on time' : `${count(turns, 'turn')} late`;
}

export function describeAge({ turn: now }: PlayerView, turn: number): string {
  return turn >= now ? 'up to date' : `${count(now - turn, 'turn')} old`;
}

/** How old the news of a hex is, and how long more would take. Nothing, in a game without couriers. */
export function describeNewsOf(view: PlayerView, hex: Hex): string {
  if (!hasCouriers(view)) return '';
  const { terrain, seenOn } = view.knowledge;
  const isOld = terrain[hex] !== Terrain.Unknown && seenOn[hex] < view.turn;
  const seen = isOld ? `Last seen on turn ${Math.max(1, seenOn[hex])}. ` : '';
  return `${seen}News from here is ${describeLag(view.bureau.lags[hex])}.`;
}

/** What is in an envelope, as a noun. */
export function describeLetter(
  { note, against }: Pick<Letter, 'note' | 'against'>,
  seats: readonly { name: string }[],
): string {
  if (note === 'call')
    return `call to arms${against === null ? '' : ` against ${isolated(seats[against].name)}`}`;
  if (note === 'accept') return 'acceptance';
  if (note === 'decline') return 'refusal';
  return note === 'war' ? 'declaration of war' : `offer of ${OFFER_WORDS[note]}`;
}

/** Nothing, for what needs no telling. */
export function describeTiding(
  situation: Situation,
  seats: readonly { name: string }[],
  told: Tiding,
): string | undefined {
  const name = (seat: number): string => isolated(seats[seat].name);
  switch (told.kind) {
    case 'met':
      return `First contact: ${name(told.seat)}${told.hex === null ? '' : nearCity(situation, told.hex)}`;
    case 'attacked':
      return `Under attack${nearCity(situation, told.hex)}${told.seat === null ? '' : `, by ${name(told.seat)}`}`;
    case 'sent':
      return undefined;
    case 'delivered':
      return describeDelivery(told.letter, name);
    case 'stopped':
      return `Your ${describeLetter(told.letter, seats)} to ${name(told.letter.to)} was ${situation.view.bureau?.tidings.some(({ kind }) => kind === 'blackout') ? 'lost with your capital' : 'seized on a cut wire'}`;
    case 'read':
      return `Intercepted: ${name(told.letter.from)}’s ${describeLetter(told.letter, seats)}, to ${name(told.letter.to)}`;
    case 'treaty':
      return `${TERMS_WORDS[told.terms]} with ${name(told.seat)}`;
    case 'linked':
      return `${name(told.seat)}’s maps are coming in`;
    case 'unlinked':
      return `The line to ${name(told.seat)} is dead`;
    case 'cut':
    case 'mended':
      return `Wire ${told.kind}${nearCity(situation, told.hex)}`;
    case 'blackout':
      return 'Blackout: your capital has fallen';
    case 'raised':
      return `${placeName(situation, told.hex)} ${told.work === 'capital' ? 'is your capital' : `has its ${told.work}`}`;
  }
}

/** An acceptance is told by the treaty that it makes. */
function describeDelivery(
  { from, note, against }: Letter,
  name: (seat: number) => string,
): string | undefined {
  if (note === 'accept') return undefined;
  if (note === 'decline') return `${name(from)} declines your offer`;
  if (note === 'war') return `${name(from)} has declared war`;
  if (note !== 'call') return `${name(from)} offers ${OFFER_WORDS[note]}`;
  return against === null ? undefined : `${name(from)} calls you to war on ${name(against)}`;
}
