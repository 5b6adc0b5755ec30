import type { PublicKey } from '../identity.ts';
import type { OpenReplica } from '../replica.ts';
import type { TurnRecord } from './record.ts';

/**
 * Sends another device the closed turns that it lacks. One whose seat has gone to another key gets
 * them only as far as the turn that says so, and a stranger gets none.
 */
export async function sendTurns(
  replica: OpenReplica,
  key: PublicKey,
  from: number,
  send: (message: { type: 'turn'; record: TurnRecord }) => void,
): Promise<void> {
  const { ledger } = replica;
  const tenancy = ledger.position.table.tenants.findLast((tenant) => tenant.key === key);
  const last = replica.isMember(key) ? ledger.turn - 1 : (tenancy?.untilTurn ?? 0);
  for (let turn = from; turn <= last; turn++)
    send({ type: 'turn', record: await ledger.record(turn) });
}
