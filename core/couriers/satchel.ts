import type { Hex } from '../grid.ts';
import { MAX_SEATS } from '../rules/ruleset.ts';
import { Terrain } from '../terrain.ts';
import { domainOn } from '../view/combat.ts';
import type { Contact, KnownCity } from '../view/knowledge.ts';
import type { Observation } from '../view/observation.ts';
import { areAllies } from '../view/sides.ts';
import type { PlayerView } from '../view/view.ts';
import type { SeenLine } from './view/bureau.ts';

export type Sighting = Contact & { readonly turn: number };

/** A death or a capture that was seen too far from home to be told at once. */
export interface Deed {
  readonly hex: Hex;
  readonly observation: Observation & { kind: 'destroyed' | 'disbanded' | 'captured' };
}

/** Reports that travel together. Once it is on its way, nothing changes it. */
export interface Satchel {
  /** Whose units saw all this. The ids in it are theirs. */
  readonly source: number;
  /** The turn on which it is read. */
  readonly arrives: number;
  readonly hexes: Hex[];
  /** For each of the hexes, the turn on which it was seen. */
  readonly dates: number[];
  readonly cities: KnownCity[];
  readonly sightings: Sighting[];
  readonly lines: SeenLine[];
  readonly deeds: Deed[];
}

/** Names a Contact among the reports of every seat, each of which counts its own. */
export function keyOf(source: number, id: number): number {
  return id * MAX_SEATS + source;
}

function newSatchel(source: number, arrives: number): Satchel {
  return { source, arrives, hexes: [], dates: [], cities: [], sightings: [], lines: [], deeds: [] };
}

/** Packs what was seen on the spot in the turn before `spot`, a satchel for each lag. */
export function pack(
  spot: PlayerView,
  lags: Uint8Array,
  lines: readonly SeenLine[],
  deeds: readonly Deed[],
): Satchel[] {
  const { seat, turn } = spot;
  const { seenOn, cities, contacts } = spot.knowledge;
  const byLag: (Satchel | undefined)[] = [];
  const from = (hex: Hex): Satchel => (byLag[lags[hex]] ??= newSatchel(seat, turn + lags[hex]));
  const wasSeen = ({ hex }: { hex: Hex }): boolean => seenOn[hex] >= turn - 1;

  for (let hex = 0; hex < seenOn.length; hex++) {
    if (seenOn[hex] < turn - 1) continue;
    const { hexes, dates } = from(hex);
    hexes.push(hex);
    dates.push(seenOn[hex]);
  }
  for (const city of cities.filter(wasSeen)) from(city.hex).cities.push(city);
  for (const line of lines.filter(wasSeen)) from(line.hex).lines.push(line);
  for (const deed of deeds) from(deed.hex).deeds.push(deed);
  for (const { id, hex, domain, identity, condition } of contacts) {
    // What a Trace is may be known only from another report, which may not have arrived.
    const shown = seenOn[hex] === turn || condition ? identity : null;
    from(hex).sightings.push({ id, hex, domain, identity: shown, condition, turn });
  }
  return byLag.filter((satchel) => satchel !== undefined);
}

/** Where a seat's own units are, as another would see them. */
export function muster({ rules, seat, turn, forces, knowledge }: PlayerView): Satchel {
  const satchel = newSatchel(seat, turn);
  for (const { id, type, hex, hitPoints, dugIn, stance } of forces.units) {
    const terrain = knowledge.terrain[hex];
    const domain = domainOn(rules, type, terrain);
    if (domain !== 'land' && terrain !== Terrain.Sea) continue;
    const condition = { hitPoints, dugIn, stance };
    satchel.sightings.push({ id, hex, domain, identity: { owner: seat, type }, condition, turn });
  }
  return satchel;
}

/** A copy of a capital's whole map, as old as each part of it is. */
export function atlas({ seat, turn, knowledge }: PlayerView): Satchel {
  const satchel = newSatchel(seat, turn);
  knowledge.terrain.forEach((terrain, hex) => {
    if (terrain === Terrain.Unknown) return;
    satchel.hexes.push(hex);
    satchel.dates.push(knowledge.seenOn[hex]);
  });
  return { ...satchel, cities: [...knowledge.cities] };
}

/**
 * A satchel for another seat's eyes, with only what it says of some hexes. That seat knows where its
 * own side's units are, and a Trace might be one of them.
 */
export function copyFor(
  reader: PlayerView,
  { source, hexes, dates, cities, sightings, lines }: Satchel,
  arrives: number,
  covers: (hex: Hex) => boolean = () => true,
): Satchel {
  const isOurs = (owner: number): boolean => areAllies(reader, reader.seat, owner);
  return {
    source,
    arrives,
    hexes: hexes.filter(covers),
    dates: dates.filter((_, index) => covers(hexes[index])),
    cities: cities.filter(({ hex }) => covers(hex)),
    sightings: sightings.filter(
      ({ hex, identity }) => identity && !isOurs(identity.owner) && covers(hex),
    ),
    lines: lines.filter(({ hex, owner }) => !isOurs(owner) && covers(hex)),
    deeds: [],
  };
}
