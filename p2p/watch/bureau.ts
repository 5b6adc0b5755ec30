import * as v from 'valibot';
import { LINE_KINDS, NOTES, TERMS, WORKS } from '#core/couriers/rules.ts';
import { MAX_HEXES } from '#core/rules/ruleset.ts';
import { bytesUpTo } from '../codec.ts';
import { bySeat, count, flag, hex, many, owner, record, seat } from './shapes.ts';

// What couriers add to a spectator's view.

const [terms, work, kind] = [v.picklist(TERMS), v.picklist(WORKS), v.picklist(LINE_KINDS)];
const note = v.picklist([...NOTES, 'call']);
const letter = record({ from: seat, to: seat, note, terms: v.nullable(terms), against: owner });

export const cityWorks = {
  works: v.exactOptional(many(work)),
  project: v.exactOptional(v.nullable(record({ work, progress: count }))),
};

export const letters = v.exactOptional(many(record({ to: seat, note: v.picklist(NOTES) })));

export const tiding = v.variant('kind', [
  record({ kind: v.literal('met'), seat, hex: v.nullable(hex) }),
  record({ kind: v.literal('attacked'), seat: owner, hex }),
  record({ kind: v.picklist(['sent', 'delivered', 'stopped', 'read']), letter }),
  record({ kind: v.literal('treaty'), seat, terms }),
  record({ kind: v.picklist(['linked', 'unlinked']), seat }),
  record({ kind: v.picklist(['cut', 'mended', 'blackout']), hex }),
  record({ kind: v.literal('raised'), hex, work }),
]);

const relation = record({
  met: flag,
  home: v.nullable(hex),
  terms,
  offer: v.nullable(record({ terms, lastTurn: count })),
  proposal: v.nullable(record({ terms, turn: count, isOpen: flag })),
  hearing: flag,
});

const route = many(record({ from: hex, to: hex, kind }));

export const bureau = record({
  relations: bySeat(relation),
  envelopes: many(record({ ...letter.entries, sent: count, arrives: count, route })),
  cuts: many(hex),
  lags: bytesUpTo(MAX_HEXES),
  wear: bytesUpTo(MAX_HEXES),
  seenLines: many(record({ hex, owner: seat, kind })),
  tidings: many(tiding),
});
