import type { Ledger } from '../log/ledger.ts';
import type { Trouble } from '../status.ts';
import type { GuestMessage, HostMessage } from '../wire/messages.ts';

export type LogMessage = Extract<HostMessage, { type: 'turn' | 'propose' | 'head' }>;

/**
 * Keeps a ledger in step with the host's, checking every record for itself. Returns what is wrong,
 * if the two cannot be brought to agree; the ledger is then left as it was.
 */
export async function follow(
  ledger: Ledger,
  message: LogMessage,
  reply: (message: GuestMessage) => void,
): Promise<Trouble | undefined> {
  if (message.type === 'head') {
    const { proposal } = ledger;
    if (proposal?.after.chain.head === message.head) await ledger.close(proposal);
    const ours = message.turn === ledger.turn ? ledger.position.chain.head : undefined;
    return ours === message.head ? undefined : { kind: 'otherHistory' };
  }

  const { record } = message;
  if (record.turn < ledger.turn) return undefined;
  const played = await ledger.play(record);
  if (!played.ok) return { kind: 'badRecord', turn: record.turn, fault: played.fault };
  if (message.type === 'turn') {
    await ledger.close(played.value);
  } else {
    await ledger.hold(played.value);
    reply({ type: 'stored', head: played.value.after.chain.head });
  }
  return undefined;
}
