import { randomBytes } from '@noble/hashes/utils.js';
import { botOrders } from '#core/bot/bot.ts';
import { range } from '#core/pick.ts';
import { STANDARD_RULES } from '#core/rules/standard.ts';
import { viewOf } from '#core/state.ts';
import { isInPlay } from '#core/view/sides.ts';
import { writeGameFile } from '#p2p/files/game-file.ts';
import { newInvite, newMembership } from '#p2p/founding.ts';
import { identityOf } from '#p2p/identity.ts';
import { signGenesis } from '#p2p/log/genesis.ts';
import { Journal } from '#p2p/log/journal.ts';
import { startingPosition } from '#p2p/log/position.ts';
import { EMPTY_JOURNAL } from '#p2p/log/record.ts';
import { closeTurn } from '#p2p/log/turn.ts';

const ARMY = ['infantry', 'infantry', 'armor', 'armor', 'artillery'];

/** Six seats begin with 200 units each. */
export const CROWDED = {
  seats: 6,
  size: 'huge',
  style: 'pangaea',
  rules: {
    ...STANDARD_RULES,
    baseSupply: 320,
    startingUnits: range(200).map((index) => ARMY[index % ARMY.length]),
  },
};

/** Only the last side standing can end it before its 200 turns. */
export const HUGE = { seats: 8, size: 'huge', rules: { ...STANDARD_RULES, conquestPercent: 100 } };
export const STANDARD = { seats: 4, size: 'standard', rules: STANDARD_RULES };

/** A live game between people, each with a key of their own. */
export function tableFor(seed, { seats, size, style = 'continents', rules }) {
  const invite = newInvite(Date.now(), randomBytes);
  const devices = range(seats).map((seat) => {
    const membership = newMembership(randomBytes, invite, `Player ${seat + 1}`);
    return { membership, identity: identityOf(membership.secretKey), randomBytes };
  });
  const roster = devices.map(({ membership: { name }, identity: { key } }) => ({
    kind: 'human',
    name,
    key,
    team: null,
    handicap: 0,
  }));
  const mode = { kind: 'live', pace: 'standard' };
  const genesis = signGenesis(devices[0].identity, {
    gameId: invite.gameId,
    rules,
    seed,
    size,
    style,
    mode,
    roster,
  });
  return { devices, genesis };
}

/** The first seat against, and beside, bots. */
export function soloTableFor(seed, terms, teamOf) {
  const {
    devices,
    genesis: { charter },
  } = tableFor(seed, terms);
  const roster = charter.roster.map((player, seat) => ({
    ...(seat === 0 ? player : { kind: 'bot', name: player.name, level: 'normal', handicap: 0 }),
    team: teamOf(seat),
  }));
  const genesis = signGenesis(devices[0].identity, { ...charter, roster, mode: { kind: 'local' } });
  return { devices, genesis };
}

export function fileOf({ devices, genesis }, records) {
  const rest = { papers: { chat: [], tickets: [], petition: null }, seal: null, roomSecret: null };
  return writeGameFile(devices[0], { genesis, records, ...rest });
}

/** Its file at the end, and before its last turn. The people play as hard bots would, and sign it all. */
export function playedOut(seed, terms) {
  const table = tableFor(seed, terms);
  const { devices, genesis } = table;
  const records = [];
  let closer;
  for (let position = startingPosition(genesis); !position.state.outcome;) {
    const journals = devices.map(({ identity }, seat) => {
      if (!isInPlay(position.state, seat)) return EMPTY_JOURNAL;
      const { journal } = Journal.open(position, seat).append(
        botOrders(viewOf(position.state, seat), 'hard'),
      );
      return { orders: [...journal.orders], signature: identity.sign(journal.digest()) };
    });
    closer = devices.find((_, seat) => isInPlay(position.state, seat));
    const { record, after } = closeTurn(position, journals, closer.identity);
    records.push(record);
    position = after;
  }
  return {
    turns: records.length,
    finished: fileOf(table, records),
    unfinished: fileOf(table, records.slice(0, -1)),
    survivor: closer.membership,
  };
}
