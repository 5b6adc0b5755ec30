import { equalBytes } from '@noble/ciphers/utils.js';
import { encode } from '../codec.ts';
import type { Device } from '../device.ts';
import type { PublicKey } from '../identity.ts';
import { settingAside } from '../log/abandon.ts';
import { snapshotOf, type Ledger } from '../log/ledger.ts';
import { ayesOf } from '../log/petition.ts';
import { markOf, type Position } from '../log/position.ts';
import { isRecovery, rollbackIn, type LogRecord } from '../log/record.ts';
import { isTurn, type Played } from '../log/replay.ts';
import type { PlayedTurn } from '../log/turn.ts';
import { Replica, type OpenReplica } from '../replica.ts';
import type { Change } from '../store.ts';
import { FileError } from './faults.ts';
import {
  checkChat,
  playGameFile,
  writeGameFile,
  type Consignment,
  type GameFile,
  type OnProgress,
} from './game-file.ts';
import { takeNews, type News } from './news.ts';
import { areAtOdds, isBreach } from './tampering.ts';

/** Which of two histories to go on with. The other is kept as a file. */
export type Choice = 'ours' | 'theirs';

export type GameOutcome =
  | { kind: 'added' | News | 'keptOurs' | 'tookTheirs' }
  | { kind: 'advanced'; fromTurn: number }
  /** The rest change nothing until the player has chosen. */
  | { kind: 'older'; fileTurn: number }
  | { kind: 'diverged'; fileTurn: number; splitTurn: number }
  | { kind: 'recovered' | 'undone'; fileTurn: number };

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
  sent: Consignment,
  choice: Choice | undefined,
  onProgress?: OnProgress,
): Promise<Imported> {
  const [{ store, identity, membership }, { game }] = [device, sent];
  const replica = (await Replica.open(device)).opened;
  const founder = await store.read('founder');
  const ours = replica?.ledger.position.genesis;
  if (
    ours ? !isSame(ours, game.genesis) : (founder ?? game.genesis.founder) !== game.genesis.founder
  )
    throw new FileError('otherGenesis');
  checkChat(game, replica?.transcript.counts);
  const reading = await read(game, replica, onProgress);
  if (!replica) {
    const { genesis } = game;
    const start: Change[] = [
      ['membership', membership],
      ['founder', genesis.founder],
      ['genesis', genesis],
    ];
    return extend(device, sent, reading, { kind: 'added' }, start);
  }

  const { ledger } = replica;
  const [{ shared, splitTurn }, fileTurn] = [reading, reading.end.state.turn];
  const [hasMore, fileHasMore] = [shared < ledger.round - 1, shared < game.records.length];
  if (!fileHasMore && hasMore) return { outcome: { kind: 'older', fileTurn }, replica };
  if (!fileHasMore) return { outcome: { kind: await takeNews(device, replica, sent) }, replica };
  const liberty =
    replica.isMember(identity.key) && libertyIn(game.records.slice(shared), identity.key);
  if (!hasMore && !liberty)
    return extend(device, sent, reading, { kind: 'advanced', fromTurn: ledger.turn }, []);

  if (choice === 'theirs') {
    const cleared = await settingAside(device, replica);
    return extend(device, sent, { ...reading, shared: 0 }, { kind: 'tookTheirs' }, cleared);
  }
  if (choice === 'ours') {
    const file = writeGameFile(device, game, replica.post.saved.lock?.key);
    const earlier = (await store.read('setAside')) ?? [];
    await store.write(['setAside', [...earlier, { turn: fileTurn, file }]]);
    return { outcome: { kind: 'keptOurs' }, replica };
  }
  if (liberty && !hasMore) return { outcome: { kind: liberty, fileTurn }, replica };
  return { outcome: { kind: 'diverged', fileTurn, splitTurn }, replica };
}

/** What some rounds do that a player must be asked about, sound though they are. */
function libertyIn(
  records: readonly LogRecord[],
  key: PublicKey,
): 'recovered' | 'undone' | undefined {
  if (records.some(isRecovery)) return 'recovered';
  const isUnasked = (record: LogRecord): boolean =>
    record.kind === 'decree' &&
    rollbackIn(record) !== undefined &&
    !ayesOf(record.petition).includes(key);
  return records.some(isUnasked) ? 'undone' : undefined;
}

/** Rounds that are, byte for byte, those already stored are not played again. */
async function read(
  game: GameFile,
  replica: OpenReplica | undefined,
  onProgress?: OnProgress,
): Promise<Reading> {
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
    const isNext = shared === before.round - 1;
    if (isTurn(played)) lastTurn = played;
    if (isNext && markOf(after) === markIn(ledger, stored, after.round)) shared++;
    else if (seal && isBreach(seal, played)) throw new FileError('tampered');
    else if (isNext) splitTurn = before.state.turn;
  };
  const end = playGameFile(game, onProgress, visit, isKnown ? ledger?.position : undefined);
  if (seal && game.seal && areAtOdds(seal, game.seal)) throw new FileError('tampered');
  return { end, lastTurn, shared, splitTurn };
}

function markIn(
  ledger: Ledger | undefined,
  stored: LogRecord[],
  round: number,
): string | undefined {
  return round === ledger?.round ? ledger.mark : stored.at(round - 1)?.prior;
}

async function extend(
  device: Device,
  sent: Consignment,
  { shared, lastTurn }: Reading,
  outcome: GameOutcome,
  first: readonly Change[],
): Promise<Imported> {
  await device.store.write(
    ...first,
    ...sent.game.records.slice(shared).map((record): Change => [`round/${record.round}`, record]),
    ...(lastTurn ? [snapshotOf(lastTurn)] : []),
    ['isBehind', false],
  );
  const replica = (await Replica.open(device)) as OpenReplica;
  const news = await takeNews(device, replica, sent);
  return { outcome: news === 'resealed' ? { kind: news } : outcome, replica };
}

function isSame(a: unknown, b: unknown): boolean {
  return b !== undefined && equalBytes(encode(a), encode(b));
}
