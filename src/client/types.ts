/** The worker's vocabulary, as far as screens need it. */
export type { GameMap } from '#core/map/generate.ts';
export type { Line } from '#p2p/chat/line.ts';
export { MAX_CHAT_LENGTH, MAX_NAME_LENGTH } from '#p2p/limits.ts';
export type { LobbyAction, LobbyFault } from '#p2p/lobby/lobby.ts';
export { DEFAULT_SETTINGS, type Settings } from '#p2p/lobby/settings.ts';
export { RECORD_FAULTS } from '#p2p/log/faults.ts';
export type { History } from '#p2p/log/history.ts';
export { messageOf } from '#p2p/result.ts';
export { isSharedDevice } from '#p2p/status.ts';
export type { Connection, Notice, Picture, SeatStatus, Status, Trouble } from '#p2p/status.ts';

export type { GameSummary } from '../store/database.ts';
