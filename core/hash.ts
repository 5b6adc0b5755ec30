import xxhash from 'xxhash-wasm';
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
import type { GameState } from './state.ts';
import { DISPATCH_KINDS } from './view/dispatch.ts';
import type { Identity, Knowledge } from './view/knowledge.ts';
import { TASK_FAILURES } from './view/observation.ts';
import { ENDINGS, type PublicRecord } from './view/view.ts';

const hasher = await xxhash();

/** Stands for anything that is absent. */
const NONE = -1;

export function hashActivationOrder(order: readonly Unit[]): string {
  const words: number[] = [];
  for (const { bornTurn, bornHex } of order) words.push(bornTurn, bornHex);
  return digest([Int32Array.from(words)]);
}

/** XXH64 of all that can change in a game, and of its terrain. The genesis pins the rest. */
export function hashState(state: GameState): string {
  const words: number[] = [];
  const charts: (Uint8Array | Uint16Array)[] = [state.map.terrain];
  writePublicRecord(words, state);
  for (const { forces, knowledge } of state.seats) {
    writeForces(words, forces);
    writeKnowledge(words, knowledge);
    charts.push(knowledge.terrain, knowledge.seenOn);
  }
  return digest([new Int32Array(words), ...charts]);
}

export const STATE_PARTS = ['units', 'cities', 'knowledge'] as const;

/** A hash for each of those parts, and within it for each seat, to find where two states differ. */
export function hashParts({ seats }: GameState): string[] {
  return STATE_PARTS.flatMap((part) =>
    seats.map(({ forces, knowledge }) => {
      const words: number[] = [];
      if (part === 'knowledge') writeKnowledge(words, knowledge);
      else writeForces(words, { ...forces, [part === 'units' ? 'cities' : 'units']: [] });
      const charts = part === 'knowledge' ? [knowledge.terrain, knowledge.seenOn] : [];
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
  }
}

function writeAim(words: number[], aim: Task | Posture | null): void {
  words.push(aim ? AIM_KINDS.indexOf(aim.kind) : NONE);
  if (aim && 'hex' in aim) words.push(aim.hex);
  if (aim?.kind === 'attack') words.push(aim.contact);
}

function writeKnowledge(words: number[], knowledge: Knowledge): void {
  const { cities, contacts, ghosts, reports, contactsMade } = knowledge;
  words.push(contactsMade, cities.length, contacts.length, ghosts.length, reports.length);
  for (const { hex, owner } of cities) words.push(hex, owner ?? NONE);
  for (const { id, hex, domain, identity, condition } of contacts) {
    words.push(id, hex, DOMAINS.indexOf(domain), condition?.hitPoints ?? NONE);
    if (condition) words.push(Number(condition.dugIn), STANCES.indexOf(condition.stance));
    writeIdentity(words, identity);
  }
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

function writeIdentity(words: number[], identity: Identity | null): void {
  words.push(identity?.owner ?? NONE, identity ? UNIT_TYPES.indexOf(identity.type) : NONE);
}
