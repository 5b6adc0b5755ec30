import type { PublicKey } from '../identity.ts';
import type { OpenReplica } from '../replica.ts';
import type { LogRecord } from './record.ts';

/**
 * Sends another device the rounds that it lacks. One whose seat has gone to another key gets them
 * only as far as the round that says so, and a stranger gets none.
 */
export async function sendRecords(
  replica: OpenReplica,
  key: PublicKey,
  from: number,
  send: (message: { type: 'record'; record: LogRecord; isLast: boolean }) => void,
): Promise<void> {
  const { ledger } = replica;
  const tenancy = ledger.position.table.tenants.findLast((tenant) => tenant.key === key);
  const last = replica.isMember(key) ? ledger.round - 1 : (tenancy?.untilRound ?? 0);
  for (let round = from; round <= last; round++) {
    const isLast = round === ledger.round - 1;
    send({ type: 'record', record: await ledger.record(round), isLast });
  }
}
