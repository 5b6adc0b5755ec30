import xxhash from 'xxhash-wasm';
import type { Headquarters } from './couriers/headquarters.ts';
import { seedFromText } from './dice.ts';
import type { Forces, Unit } from './forces.ts';
import {
  AIM_KINDS,
  FALLBACKS,
  REACTIONS,
  STANCES,
  type Posture,
  type Task,
} from './orders/order.ts';
import { DOMAINS, UNIT_TYPES } from './rules/ruleset.ts';
import type { GameState, SeatState } from './state.ts';
import { DISPATCH_KINDS } from './view/dispatch.ts';
import type { Contact, Identity, Knowledge } from './view/knowledge.ts';
import { TASK_FAILURES } from './view/observation.ts';
import { ENDINGS, type PublicRecord } from './view/view.ts';

const hasher = await xxhash();

/** Stands for anything that is absent. */
const NONE = -1;
const FORGOTTEN = -2;

export function hashActivationOrder(order: readonly Unit[]): string {
  const words: number[] = [];
  for (const { bornTurn, bornHex } of order) words.push(bornTurn, bornHex);
  return digest([Int32Array.from(words)]);
}

/** XXH64 of all that can change in a game, and of its terrain. The genesis pins the rest. */
export function hashState(state: GameState): string {
  const words: number[] = [];
  const charts: ArrayBufferView[] = [state.map.terrain];
  writePublicRecord(words, state);
  for (const seat of state.seats) {
    writeForces(words, seat.forces);
    charts.push(...writeRecords(words, seat));
  }
  return digest([new Int32Array(words), ...charts]);
}

export const STATE_PARTS = ['units', 'cities', 'knowledge'] as const;

/** A hash for each of those parts, and within it for each seat, to find where two states differ. */
export function hashParts({ seats }: GameState): string[] {
  return STATE_PARTS.flatMap((part) =>
    seats.map((seat) => {
      const words: number[] = [];
      const charts = part === 'knowledge' ? writeRecords(words, seat) : [];
      if (part !== 'knowledge')
        writeForces(words, { ...seat.forces, [part === 'units' ? 'cities' : 'units']: [] });
      return digest([new Int32Array(words), ...charts]);
    }),
  );
}

function digest(parts: ArrayBufferView[]): string {
  const hash = hasher.create64();
  for (const { buffer, byteOffset, byteLength } of parts) {
    hash.update(new Uint8Array(buffer, byteOffset, byteLength));
  }
  return hash.digest().toString(16).padStart(16, '0');
}

function writePublicRecord(words: number[], record: PublicRecord): void {
  const { turn, standings, countdown, verdict, outcome } = record;
  words.push(turn, countdown?.side ?? NONE, countdown?.reckoningsLeft ?? NONE);
  words.push(verdict?.side ?? NONE, verdict?.lastTurn ?? NONE);
  words.push(outcome ? ENDINGS.indexOf(outcome.ending) : NONE, ...(outcome?.placings ?? []));
  for (const { cities, tenure, outOnTurn, conceded } of standings) {
    words.push(cities, tenure, outOnTurn ?? NONE, Number(conceded));
  }
}

function writeForces(words: number[], forces: Forces): void {
  words.push(FALLBACKS.indexOf(forces.fallback), Number(forces.conceding), forces.unitsRaised);
  words.push(Number(forces.vote ?? NONE), forces.extraSupply, forces.units.length);
  for (const unit of forces.units) {
    words.push(unit.id, unit.seat, UNIT_TYPES.indexOf(unit.type), unit.bornTurn, unit.bornHex);
    words.push(unit.hex, unit.hitPoints, Number(unit.dugIn), Number(unit.withdrawing));
    words.push(
      Number(unit.stalled),
      unit.surfaced,
      STANCES.indexOf(unit.stance),
      REACTIONS.indexOf(unit.reaction),
    );
    writeAim(words, unit.task);
    writeAim(words, unit.posture);
  }
  words.push(forces.cities.length);
  for (const city of forces.cities) {
    words.push(city.hex, UNIT_TYPES.indexOf(city.builds), city.progress);
    writeAim(words, city.rally);
    if (city.works || city.project) writePlain(words, [city.works ?? [], city.project ?? null]);
  }
}

function writeAim(words: number[], aim: Task | Posture | null): void {
  words.push(aim ? AIM_KINDS.indexOf(aim.kind) : NONE);
  if (aim && 'hex' in aim) words.push(aim.hex);
  if (aim?.kind === 'attack') words.push(aim.contact);
}

/** Writes what a seat knows, but for the charts, which it returns to be hashed as they are. */
function writeRecords(words: number[], { knowledge, headquarters }: SeatState): ArrayBufferView[] {
  writeKnowledge(words, knowledge);
  return [
    knowledge.terrain,
    knowledge.seenOn,
    ...(headquarters ? writeHeadquarters(words, headquarters) : []),
  ];
}

function writeHeadquarters(words: number[], headquarters: Headquarters): ArrayBufferView[] {
  const { knowledge, bureau, underWay, ...rest } = headquarters;
  const { lags, wear, ...affairs } = bureau;
  writeKnowledge(words, knowledge);
  writePlain(words, [affairs, rest, underWay.length]);
  const charts = underWay.flatMap(({ hexes, dates, sightings, ...satchel }) => {
    writePlain(words, [satchel, hexes.length, sightings.length]);
    for (const sighting of sightings) writeContact(words, sighting);
    return [new Int32Array(hexes), new Int32Array(dates)];
  });
  return [knowledge.terrain, knowledge.seenOn, lags, wear, ...charts];
}

/** Any small piece of plain data, whatever the order of its keys. */
function writePlain(words: number[], value: unknown): void {
  if (Array.isArray(value)) {
    words.push(value.length);
    for (const item of value) writePlain(words, item);
  } else if (typeof value === 'object' && value !== null) {
    for (const key of Object.keys(value).sort()) writePlain(words, Reflect.get(value, key));
  } else {
    words.push(typeof value === 'string' ? seedFromText(value) : Number(value ?? NONE));
  }
}

function writeKnowledge(words: number[], knowledge: Knowledge): void {
  const { cities, contacts, ghosts, reports, contactsMade } = knowledge;
  words.push(contactsMade, cities.length, contacts.length, ghosts.length, reports.length);
  for (const { hex, owner, forgotten } of cities)
    words.push(hex, owner ?? (forgotten ? FORGOTTEN : NONE));
  for (const contact of contacts) writeContact(words, contact);
  for (const { hex, domain, turn, identity } of ghosts) {
    words.push(hex, DOMAINS.indexOf(domain), turn);
    writeIdentity(words, identity);
  }
  for (const report of reports) {
    words.push(
      DISPATCH_KINDS.indexOf(report.kind),
      report.turn,
      'id' in report ? report.id : report.hex,
    );
    if (report.kind === 'taskFailed') words.push(TASK_FAILURES.indexOf(report.why));
  }
}

function writeContact(words: number[], contact: Contact): void {
  const { id, hex, domain, identity, condition, turn } = contact;
  words.push(id, hex, DOMAINS.indexOf(domain), condition?.hitPoints ?? NONE);
  if (condition) words.push(Number(condition.dugIn), STANCES.indexOf(condition.stance));
  writeIdentity(words, identity);
  if (turn !== undefined) words.push(turn);
}

function writeIdentity(words: number[], identity: Identity | null): void {
  words.push(identity?.owner ?? NONE, identity ? UNIT_TYPES.indexOf(identity.type) : NONE);
}
