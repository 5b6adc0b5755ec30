import { encode } from '../codec.ts';

const [units, city, hex, seat, turn] = [[1], 256, 256, 0, 1];

/**
 * What the compressor has already seen when a file begins, which is how a few orders come to fit in a
 * link. It is part of the format: a change to it is a new version.
 */
export const VOCABULARY = encode([
  ['bomber', 'fighter', 'destroyer', 'submarine', 'battleship', 'artillery', 'armor'],
  ['aggressive', 'evasive', 'withdraw', 'halt', 'none', 'rebase', 'strike', 'disband', 'revoke'],
  { kind: 'concede', concede: true },
  { kind: 'vote', accept: true },
  { kind: 'undo', keep: 1 },
  { kind: 'reaction', units, reaction: 'halt' },
  { kind: 'stance', units, stance: 'defensive' },
  { kind: 'fallback', fallback: 'expand' },
  { kind: 'task', units, task: { kind: 'wait' } },
  { kind: 'rally', city, posture: { kind: 'guard', hex } },
  { kind: 'posture', units, posture: { kind: 'explore' } },
  { kind: 'posture', units, posture: { kind: 'advance', hex } },
  { kind: 'task', units, task: { kind: 'attack', hex, contact: -1 } },
  { kind: 'build', city, type: 'infantry' },
  {
    enclosure: null,
    answer: {
      turn,
      seal: 0,
      journals: [
        {
          seat,
          orders: [{ kind: 'task', units, task: { kind: 'move', hex } }, { kind: 'commit' }],
          signature: new Uint8Array(64),
        },
      ],
    },
  },
]);
