/** The worker's vocabulary, as far as screens need it. */
export type { GameMap } from '#core/map/generate.ts';
export type { Remark } from '#p2p/chat/transcript.ts';
export type { LinkReading } from '#p2p/link/probe.ts';
export { readCode } from '#p2p/lobby/code.ts';
export { PACE_NAMES, PACES, type PaceName } from '#p2p/log/pace.ts';
export { MAX_CHAT_LENGTH, MAX_NAME_LENGTH } from '#p2p/limits.ts';
export type { LobbyAction, LobbyFault } from '#p2p/lobby/lobby.ts';
export { DEFAULT_SETTINGS, type Settings } from '#p2p/lobby/settings.ts';
export { RECORD_FAULTS } from '#p2p/log/faults.ts';
export type { History } from '#p2p/log/history.ts';
export { messageOf } from '#p2p/result.ts';
export { isSharedDevice } from '#p2p/status.ts';
export type { Connection, Notice, Picture, SeatStatus, Status, Trouble } from '#p2p/status.ts';

export type { Motion } from '#p2p/wire/motions.ts';
export type { Server } from '../net/settings.ts';
export type { GameSummary } from '../store/database.ts';
