/** The worker's vocabulary, as far as screens need it. */
export { MAX_NAME_LENGTH } from '#p2p/limits.ts';
export type { LobbyAction, LobbyFault } from '#p2p/lobby/lobby.ts';
export { DEFAULT_SETTINGS, type Settings } from '#p2p/lobby/settings.ts';
export { messageOf } from '#p2p/result.ts';
export { isSharedDevice } from '#p2p/status.ts';
export type { Connection, Notice, Picture, SeatStatus, Status, Trouble } from '#p2p/status.ts';
export { MAX_CHAT_LENGTH } from '../net/chat.ts';
export type { GameSummary } from '../store/database.ts';
