import type { GameState } from '#core/state.ts';
import { digest } from '../codec.ts';
import { isSignedBy, NOBODY, type Identity, type PublicKey } from '../identity.ts';
import { failed, ok, type Result } from '../result.ts';
import { rewindChain } from './chain.ts';
import type { RecordFault } from './faults.ts';
import { keyOf } from './genesis.ts';
import { ayesOf, isGenuine, isInOrder, tallyOf, type Petition } from './petition.ts';
import { markOf, withTable, type Position } from './position.ts';
import type { DecreeRecord } from './record.ts';
import { closerOf, isMember, reseated, settled, type Table } from './table.ts';
import { areValid, type Claim, type Ticket } from './ticket.ts';

/** A decree's record, and what it did to the game. */
export interface PlayedDecree {
  readonly record: DecreeRecord;
  readonly before: Position;
  readonly after: Position;
}

/** Gives the state with which an earlier turn opened. */
export type Rewind = (turn: number) => GameState;

export function signDecree(
  before: Position,
  tickets: Ticket[],
  petition: Petition,
  closer: Identity,
): DecreeRecord {
  const { round } = before;
  const body = { kind: 'decree', round, prior: markOf(before), tickets, petition } as const;
  return { ...body, closer: closer.key, signature: closer.sign(digest('decree', body)) };
}

/** A game as it stands once some tickets have been carried, which is how a petition finds it. */
export function seated(position: Position, tickets: readonly Ticket[]): Position {
  if (tickets.length === 0) return position;
  const { table, round, state } = position;
  return { ...position, table: settled(reseated(table, tickets, round), state) };
}

export function applyDecree(
  before: Position,
  record: DecreeRecord,
  rewind: Rewind,
): Result<PlayedDecree, RecordFault> {
  const { closer, signature, ...body } = record;
  const { tickets, petition } = record;
  if (!areValid(before, tickets)) return failed('badSeatChange');
  const position = seated(before, tickets);
  const maySign = mayEnact(before.table, position.table, petition, closer);
  if (!maySign || !isSignedBy(closer, digest('decree', body), signature))
    return failed('badCloserSignature');
  const isAgreed =
    isInOrder(position, petition) &&
    tallyOf(position, petition).standing === 'passed' &&
    isGenuine(position, petition);
  if (!isAgreed) return failed('notAgreed');

  const [{ decree }, round] = [petition, before.round + 1];
  const next =
    decree.kind === 'rollback'
      ? { opened: round, chain: rewindChain(before.chain, decree.turn), state: rewind(decree.turn) }
      : before;
  const table = {
    ...amended(position.table, petition, before.round),
    decrees: position.table.decrees + 1,
  };
  const after = withTable({ ...before, ...next, round }, settled(table, next.state));
  return ok({ record, before, after });
}

function mayEnact(old: Table, table: Table, { decree, by }: Petition, key: PublicKey): boolean {
  if (decree.kind === 'recover') return key === by;
  // Or anyone could slip out from under a closer without the others' leave.
  if (table.mode.kind === 'file' && decree.kind === 'switch') return key === closerOf(table);
  return isMember(old, key, table.roster);
}

export function amended(table: Table, petition: Petition, round: number): Table {
  const { decree, by } = petition;
  const { roster, mode } = table;
  const handOver = (to: PublicKey, goes: (key: PublicKey, seat: number) => boolean): Table => {
    const claims = roster.flatMap((player, seat): Claim[] => {
      const key = keyOf(player);
      return key && key !== to && goes(key, seat) ? [{ seat, key: to, name: player.name }] : [];
    });
    return reseated(table, claims, round);
  };
  switch (decree.kind) {
    case 'switch':
      return { ...handOver(NOBODY, (_, seat) => decree.vacate.includes(seat)), mode: decree.mode };
    case 'gather': {
      const givers = [NOBODY, ...ayesOf(petition)];
      return { ...handOver(by, (key) => givers.includes(key)), mode: { kind: 'local' } };
    }
    case 'recover': {
      const steward = roster.some(({ kind }) => kind === 'human') ? null : by;
      return { ...handOver(by, () => true), mode: { kind: 'local' }, voters: [by], steward };
    }
    case 'newCloser':
      return mode.kind === 'file' ? { ...table, mode: { ...mode, closer: decree.seat } } : table;
    case 'recall':
      return { ...table, standIns: table.standIns.with(decree.seat, false) };
    case 'rollback':
      return { ...table, timeouts: roster.map(() => 0) };
  }
}
