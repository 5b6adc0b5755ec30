import type { PublicKey } from '../identity.ts';
import { amended } from './decree.ts';
import { isVacant, nameOf, type Genesis } from './genesis.ts';
import type { Mode } from './mode.ts';
import { ayesOf, type Decree } from './petition.ts';
import { rollbackIn, type LogRecord } from './record.ts';
import { reseated, startingTable, withStandIns, type Table } from './table.ts';

type Event =
  | { kind: 'began'; mode: Mode }
  | { kind: 'decree'; decree: Decree; by: string | null; agreed: readonly string[] }
  | { kind: 'newHost'; name: string | null }
  | { kind: 'seat'; name: string; how: 'joined' | 'moved' | 'toBot' | 'back' };

/** Something that changed how a game was played, and the turn that was open. No name means no seat. */
export type Annal = Event & { readonly turn: number };

/** Everything in a sound log but the moves. None of it is secret from anyone at the table. */
export function annalsOf(genesis: Genesis, records: readonly LogRecord[]): Annal[] {
  let [table, turn, host] = [startingTable(genesis), 1, genesis.founder];
  const annals: Annal[] = [{ kind: 'began', mode: table.mode, turn }];
  for (const record of records) {
    const seated = reseated(table, record.tickets, record.round);
    const after =
      record.kind === 'turn'
        ? withStandIns(seated, record)
        : amended(seated, record.petition, record.round);
    const events = record.tickets.map(({ seat, name }): Event => {
      const isNew = table.roster[seat].kind === 'bot' || isVacant(table.roster[seat]);
      return { kind: 'seat', name, how: isNew ? 'joined' : 'moved' };
    });
    if (table.mode.kind === 'live' && record.closer !== host && record.kind === 'turn')
      events.push({ kind: 'newHost', name: nameIn(seated, record.closer) });
    if (record.kind === 'decree') {
      const { decree, by } = record.petition;
      const agreed = ayesOf(record.petition).flatMap((key) =>
        key === by ? [] : (nameIn(seated, key) ?? []),
      );
      events.push({ kind: 'decree', decree, by: nameIn(seated, by), agreed });
    } else {
      for (const [seat, stands] of after.standIns.entries()) {
        const { name } = after.roster[seat];
        if (stands !== seated.standIns[seat])
          events.push({ kind: 'seat', name, how: stands ? 'toBot' : 'back' });
      }
    }
    annals.push(...events.map((event) => ({ ...event, turn })));
    if (record.kind === 'turn' || table.mode.kind !== 'live') host = record.closer;
    [table, turn] = [after, record.kind === 'turn' ? turn + 1 : (rollbackIn(record) ?? turn)];
  }
  return annals;
}

function nameIn({ roster }: Table, key: PublicKey): string | null {
  return nameOf(roster, key) ?? null;
}
