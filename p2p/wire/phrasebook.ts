import { concatBytes } from '@noble/hashes/utils.js';
import { encode } from '../codec.ts';
import { VOCABULARY } from '../files/vocabulary.ts';

const [key, mark, hash] = ['0'.repeat(64), '0'.repeat(32), '0'.repeat(16)];
const [round, turn, seat, batch, signature] = [1, 1, 1, 1, new Uint8Array(64)];
const [term, at, votes] = [{ number: 1, key }, { round, mark }, [{ key, from: 1, until: 5003 }]];
const move = { kind: 'task', units: [24], task: { kind: 'move', hex: 256 } };
const marks = [true, true, true, true, false, false, false, false];
const times = {
  deadlineMs: 90_000,
  reservesMs: [180_000, 180_000],
  running: 'deadline',
  pausedBy: null,
};

/**
 * What the compressor has already seen when a message begins: the shapes of the commonest, the most
 * frequent last. It is part of the protocol: a change to it is a new version.
 */
export const PHRASEBOOK = concatBytes(
  VOCABULARY,
  encode([
    { type: 'seeking' },
    {
      type: 'hosting',
      address: { relay: mark, direct: mark },
      term,
      quorate: true,
      company: [],
      at,
      verdict: null,
    },
    { key, signature },
    { type: 'hello', at, tickets: [] },
    { type: 'record', isLast: true },
    { type: 'head', round, mark, term, tickets: [] },
    { type: 'journal', seat, turn, journal: { orders: [], signature: null } },
    { type: 'ready' },
    { type: 'pledge', round, pledge: { term, votes, proposal: null }, orders: [0, 0], times },
    { type: 'heard', counts: [] },
    // prettier-ignore
    {
      type: 'propose', term,
      record: {
        kind: 'turn', round, turn, prior: mark, tickets: [], closer: key, signature, standIns: [], reveal: null,
        journals: [{ orders: [move, { kind: 'commit' }], signature }],
        reservesMs: times.reservesMs, activationHash: hash, turnHash: hash,
      },
    },
    { type: 'stored', term, mark, votes },
    { type: 'closed', mark },
    // prettier-ignore
    {
      type: 'roll', round, connected: marks, committed: marks, awaited: marks, left: marks, quorate: true,
      hasFault: false, times, tickets: [], claims: [], petition: null, dissenters: [], goneToRematch: [],
    },
    { type: 'receipt', seat, batch, accepted: 1, refusal: null },
    { type: 'submit', batch, seat, turn, from: 0, orders: [move], signature },
  ]),
);
