import * as v from 'valibot';
import { FALLBACKS, postureSchema, REACTIONS, STANCES, taskSchema } from '#core/orders/order.ts';
import { DOMAINS, MAX_HEXES, MAX_SEATS } from '#core/rules/ruleset.ts';
import { rulesetSchema, UNIT_TYPES } from '#core/rules/ruleset.ts';
import { integer } from '#core/schema.ts';
import { TASK_FAILURES } from '#core/view/observation.ts';
import { ENDINGS, type PlayerView } from '#core/view/view.ts';
import { bytesUpTo } from '../codec.ts';
import { nameSchema } from '../names.ts';
import type { Picture } from '../status.ts';
import { bureau, cityWorks, letters, tiding } from './bureau.ts';
import { bySeat, count, flag, hex, id, many, owner, record, seat, turn } from './shapes.ts';

const MAX_DELAY_TURNS = 10;

const [type, stance, why] = [
  v.picklist(UNIT_TYPES),
  v.picklist(STANCES),
  v.picklist(TASK_FAILURES),
];
const posture = v.nullable(postureSchema);

// prettier-ignore
const unit = record({
  id, seat, type, bornTurn: turn, bornHex: count, hex, hitPoints: count, dugIn: flag,
  withdrawing: flag, stalled: flag, surfaced: count,
  stance, reaction: v.picklist(REACTIONS), task: v.nullable(taskSchema), posture,
});

const forces = record({
  units: many(unit),
  cities: many(record({ hex, builds: type, progress: count, rally: posture, ...cityWorks })),
  fallback: v.picklist(FALLBACKS),
  conceding: flag,
  vote: v.nullable(flag),
  extraSupply: count,
  unitsRaised: count,
  letters,
});

const sighting = {
  hex,
  domain: v.picklist(DOMAINS),
  identity: v.nullable(record({ owner: seat, type })),
};
const condition = v.nullable(record({ hitPoints: count, dugIn: flag, stance }));
const contact = record({ ...sighting, id, condition, turn: v.exactOptional(turn) });

const report = v.variant('kind', [
  record({ kind: v.picklist(['cityLost', 'cityTaken', 'airRaid']), turn, hex }),
  record({ kind: v.literal('contact'), turn, id }),
  record({ kind: v.literal('taskFailed'), turn, id, why }),
]);

const knowledge = record({
  terrain: bytesUpTo(MAX_HEXES),
  seenOn: v.pipe(
    many(turn),
    v.transform((turns) => Uint16Array.from(turns)),
  ),
  cities: many(
    record({ hex, name: nameSchema, owner, forgotten: v.exactOptional(v.literal(true)) }),
  ),
  contacts: many(contact),
  ghosts: many(record({ ...sighting, turn })),
  reports: many(report),
  contactsMade: count,
});

const view = v.pipe(
  record({
    rules: rulesetSchema,
    roles: bySeat(record({ side: seat, human: flag })),
    cityCount: count,
    turnLimit: turn,
    turn,
    standings: bySeat(
      record({ cities: count, tenure: count, outOnTurn: v.nullable(turn), conceded: flag }),
    ),
    countdown: v.nullable(record({ side: seat, reckoningsLeft: count })),
    verdict: v.nullable(record({ side: seat, lastTurn: count })),
    outcome: v.nullable(record({ ending: v.picklist(ENDINGS), placings: bySeat(count) })),
    seat,
    width: count,
    height: count,
    forces,
    knowledge,
    bureau: v.exactOptional(bureau),
  }),
  v.check(({ width, height, knowledge }) => width * height === knowledge.terrain.length),
);

const wound = v.nullable(record({ damage: count, hitPoints: count }));
const observation = v.variant('kind', [
  record({ kind: v.literal('moved'), id, path: many(hex) }),
  record({ kind: v.literal('charted'), hexes: many(hex) }),
  record({ kind: v.literal('spotted'), contact }),
  record({ kind: v.picklist(['lost', 'destroyed', 'disbanded']), id }),
  record({ kind: v.literal('struck'), id, by: v.nullable(id), wound }),
  record({ kind: v.literal('captured'), hex, owner, formerOwner: owner }),
  record({ kind: v.literal('built'), id, type, hex }),
  record({ kind: v.literal('taskFailed'), id, why }),
  record({ kind: v.literal('out'), seat, conceded: flag }),
  record({ kind: v.literal('fired'), id, hex }),
  record({ kind: v.literal('told'), tiding }),
]);

/** All that a spectator is ever sent. It has no place for a record, a key, the seed or another seat's view. */
export const showingSchema = v.variant('type', [
  record({
    type: v.literal('showing'),
    seat,
    players: bySeat(record({ name: nameSchema, team: v.nullable(integer(1, MAX_SEATS)) })),
    delay: integer(0, MAX_DELAY_TURNS),
    /** Null until the game is further on than the delay. */
    picture: v.nullable(
      record({
        view,
        lastTurn: v.nullable(record({ before: view, stream: many(observation) })),
      }),
    ),
  }),
  record({ type: v.literal('ended') }),
]);
export type ShowingMessage = v.InferInput<typeof showingSchema>;
export type Showing = Omit<Extract<ShowingMessage, { type: 'showing' }>, 'picture'> & {
  readonly picture: Picture | null;
};

/** A picture in the shape that the schema reads. */
export function forTheWire({ view, lastTurn }: Picture): unknown {
  const plain = ({ knowledge, ...rest }: PlayerView): unknown => ({
    ...rest,
    knowledge: { ...knowledge, seenOn: [...knowledge.seenOn] },
  });
  return {
    view: plain(view),
    lastTurn: lastTurn && { before: plain(lastTurn.before), stream: lastTurn.stream },
  };
}
