import { equalBytes } from '@noble/ciphers/utils.js';
import { encode, hexDigest } from '../codec.ts';
import type { Device } from '../device.ts';
import { settingAside } from '../log/abandon.ts';
import { snapshotOf, type Ledger } from '../log/ledger.ts';
import { markOf, type Position } from '../log/position.ts';
import { isRecovery, type LogRecord } from '../log/record.ts';
import { isTurn, type Played } from '../log/replay.ts';
import type { Seal } from '../log/seal.ts';
import { closerOf } from '../log/table.ts';
import { sift } from '../log/tickets.ts';
import { commitmentIn, type PlayedTurn } from '../log/turn.ts';
import { heardIn, papersOf, takePapers } from '../post/papers.ts';
import { Replica, type OpenReplica } from '../replica.ts';
import type { Change } from '../store.ts';
import { FileError } from './faults.ts';
import { checkChat, playGameFile, writeGameFile, type GameFile } from './game-file.ts';

/** Which of two histories to go on with. The other is kept as a file. */
export type Choice = 'ours' | 'theirs';

export type GameOutcome =
  | { kind: 'added' | 'sealed' | 'news' | 'duplicate' | 'keptOurs' | 'tookTheirs' }
  | { kind: 'advanced'; fromTurn: number }
  /** The rest change nothing until the player has chosen. */
  | { kind: 'older'; fileTurn: number }
  | { kind: 'diverged'; fileTurn: number; splitTurn: number }
  | { kind: 'recovered'; fileTurn: number };

interface Imported {
  readonly outcome: GameOutcome;
  readonly replica: OpenReplica;
}

/** A file's log, checked, and how it stands to the one that is stored. */
interface Reading {
  readonly end: Position;
  readonly lastTurn: PlayedTurn | undefined;
  /** How many rounds the two have in common. */
  readonly shared: number;
  readonly splitTurn: number;
}

export async function importGame(
  device: Device,
  game: GameFile,
  choice: Choice | undefined,
): Promise<Imported> {
  const { store, identity, membership } = device;
  const replica = (await Replica.open(device)).opened;
  const founder = await store.read('founder');
  const ours = replica?.ledger.position.genesis;
  if (
    ours ? !isSame(ours, game.genesis) : (founder ?? game.genesis.founder) !== game.genesis.founder
  )
    throw new FileError('otherGenesis');
  const counts = replica?.transcript.counts;
  const unheard = game.papers.chat.filter(({ key, index }) => index >= (counts?.get(key) ?? 0));
  checkChat(membership.gameId, unheard);
  const reading = await read(game, replica);
  if (!replica) {
    const { genesis } = game;
    const start: Change[] = [
      ['membership', membership],
      ['founder', genesis.founder],
      ['genesis', genesis],
    ];
    return extend(device, game, reading, { kind: 'added' }, start);
  }

  const { ledger } = replica;
  const [{ shared, splitTurn }, fileTurn] = [reading, reading.end.state.turn];
  const [hasMore, fileHasMore] = [shared < ledger.round - 1, shared < game.records.length];
  if (!fileHasMore && hasMore) return { outcome: { kind: 'older', fileTurn }, replica };
  if (!fileHasMore) return { outcome: { kind: await takeNews(device, replica, game) }, replica };
  const ousts = replica.isMember(identity.key) && game.records.slice(shared).some(isRecovery);
  if (!hasMore && !ousts)
    return extend(device, game, reading, { kind: 'advanced', fromTurn: ledger.turn }, []);

  if (choice === 'theirs') {
    const cleared = await settingAside(device, replica);
    return extend(device, game, { ...reading, shared: 0 }, { kind: 'tookTheirs' }, cleared);
  }
  if (choice === 'ours') {
    const file = writeGameFile(device, game, replica.post.saved.lock);
    const earlier = (await store.read('setAside')) ?? [];
    await store.write(['setAside', [...earlier, { turn: fileTurn, file }]]);
    return { outcome: { kind: 'keptOurs' }, replica };
  }
  const outcome = hasMore
    ? ({ kind: 'diverged', fileTurn, splitTurn } as const)
    : ({ kind: 'recovered', fileTurn } as const);
  return { outcome, replica };
}

/** Rounds that are, byte for byte, those already stored are not played again. */
async function read(game: GameFile, replica: OpenReplica | undefined): Promise<Reading> {
  const { records } = game;
  const ledger = replica?.ledger;
  const stored = (await ledger?.records()) ?? [];
  const isKnown = stored.every((record, index) => isSame(record, records.at(index)));
  const seal = replica?.post.saved.seal;
  let [lastTurn, shared, splitTurn] = [
    undefined as PlayedTurn | undefined,
    isKnown ? stored.length : 0,
    1,
  ];
  const visit = (played: Played): void => {
    const { before, after } = played;
    if (seal && isBreach(seal, played)) throw new FileError('tampered');
    if (isTurn(played)) lastTurn = played;
    if (shared !== before.round - 1) return;
    if (markOf(after) === markIn(ledger, stored, after.round)) shared++;
    else splitTurn = before.state.turn;
  };
  const end = playGameFile(game, visit, isKnown ? ledger?.position : undefined);
  const isResealed = game.seal?.head === seal?.head && game.seal?.key === seal?.key;
  if (isResealed && game.seal?.commitment !== seal?.commitment) throw new FileError('tampered');
  return { end, lastTurn, shared, splitTurn };
}

function markIn(
  ledger: Ledger | undefined,
  stored: LogRecord[],
  round: number,
): string | undefined {
  return round === ledger?.round ? ledger.mark : stored.at(round - 1)?.prior;
}

/** A closer that has sealed a turn must close it with those orders, and may not leave for another mode first. */
function isBreach(seal: Seal, { record, before, after }: Played): boolean {
  if (before.chain.head !== seal.head || record.closer !== seal.key) return false;
  if (before.table.mode.kind !== 'file') return false;
  if (record.kind === 'turn') return commitmentIn(before, record)?.commitment !== seal.commitment;
  return after.table.mode.kind !== 'file' && !isRecovery(record);
}

async function extend(
  device: Device,
  game: GameFile,
  { shared, lastTurn }: Reading,
  outcome: GameOutcome,
  first: readonly Change[],
): Promise<Imported> {
  await device.store.write(
    ...first,
    ...game.records.slice(shared).map((record): Change => [`round/${record.round}`, record]),
    ...(lastTurn ? [snapshotOf(lastTurn)] : []),
    ['isBehind', false],
  );
  const replica = (await Replica.open(device)) as OpenReplica;
  await takeNews(device, replica, game);
  return { outcome, replica };
}

async function takeNews(
  { identity }: Device,
  replica: OpenReplica,
  { papers, seal }: GameFile,
): Promise<'sealed' | 'news' | 'duplicate'> {
  const { ledger, tickets, post } = replica;
  const { position } = ledger;
  const [before, wasSealed] = [hexDigest('papers', papersOf(replica)), post.seal !== undefined];
  // Two may have taken one vacant seat, and the closer's file says who was first.
  if (!replica.mayClose)
    await tickets.replace(sift(position, [...papers.tickets, ...tickets.pending(position)]));
  await takePapers(replica, papers);
  const isCurrent =
    seal?.head === position.chain.head && seal.key === closerOf(position.table, replica.roster);
  if (isCurrent && !wasSealed && seal.key !== identity.key) await post.keep('seal', seal);
  const isNew = hexDigest('papers', papersOf(replica)) !== before;
  await post.keep('heard', heardIn(papers));
  return !wasSealed && post.seal ? 'sealed' : isNew ? 'news' : 'duplicate';
}

function isSame(a: unknown, b: unknown): boolean {
  return b !== undefined && equalBytes(encode(a), encode(b));
}
