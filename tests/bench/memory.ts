import { serialize } from 'node:v8';
import { randomBytes } from '@noble/hashes/utils.js';
import { botOrders } from '#core/bot/bot.ts';
import { isInPlay } from '#core/view/sides.ts';
import { Session } from '#p2p/session.ts';

import { MemoryStore } from '../simulation/device.ts';
import { heldMb, rounded } from './figures.ts';
import { HUGE, soloTableFor } from './logs.ts';

const SAMPLED_TURNS = [50, 100, 150, 200];

/** What a session holds as one player hosts seven bots through a huge game. The log is on disk, and left out. */
export async function benchMemory([seed]) {
  // With allies it lasts to the end, and with no Verdict so does the game.
  const rules = { ...HUGE.rules, verdict: { ...HUGE.rules.verdict, earliestTurn: 1000 } };
  const { devices, genesis } = soloTableFor(seed, { ...HUGE, rules }, (seat) => 1 + (seat % 2));
  const [{ membership, identity }] = devices;
  const store = new MemoryStore();
  await store.write(['membership', membership], ['founder', identity.key], ['genesis', genesis]);
  let view;
  const onUpdate = ({ picture }) => (view = picture?.view ?? view);
  const session = await Session.open({
    store,
    randomBytes,
    network: () => {},
    nowMs: () => 0,
    dateMs: () => 0,
    onUpdate,
  });

  const [held, logKb] = [{}, { total: 0 }];
  await session.whenIdle();
  while (isInPlay(view, 0)) {
    const { turn } = view;
    if (SAMPLED_TURNS.includes(turn)) held[`turn${turn}`] = rounded(heldMb());
    await session.intents.order(0, turn, botOrders(view, 'hard'));
    while (view.turn === turn) await new Promise(setImmediate);
    logKb.total += serialize(store.data.get(`round/${turn}`)).length / 1000;
    store.data.delete(`round/${turn - 2}`);
  }
  return { heldMb: held, logMb: rounded(logKb.total / 1000) };
}
