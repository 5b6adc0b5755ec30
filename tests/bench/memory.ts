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
  // With no Verdict, and each for themselves, it lasts to the end.
  const rules = { ...HUGE.rules, verdict: { ...HUGE.rules.verdict, earliestTurn: 1000 } };
  const { devices, genesis } = soloTableFor(seed, { ...HUGE, rules }, () => null);
  const [{ membership, identity }] = devices;
  const store = new MemoryStore();
  await store.write(['membership', membership], ['founder', identity.key], ['genesis', genesis]);

  let view;
  const memory = { logMb: 0 };
  const onUpdate = ({ picture }) => {
    if (!picture) return;
    ({ view } = picture);
    memory.logMb += serialize(store.data.get(`round/${view.turn - 1}`)).length / 1e6;
    store.data.delete(`round/${view.turn - 3}`);
    if (SAMPLED_TURNS.includes(view.turn)) memory[`heldMbTurn${view.turn}`] = rounded(heldMb());
  };
  const clocks = { nowMs: () => 0, dateMs: () => 0 };
  const session = await Session.open({
    store,
    randomBytes,
    network: () => {},
    ...clocks,
    onUpdate,
  });
  await session.whenIdle();
  while (!view.outcome) {
    const { turn } = view;
    if (isInPlay(view, 0)) await session.intents.order(0, turn, botOrders(view, 'hard'));
    while (view.turn === turn) await new Promise(setImmediate);
  }
  return { memory: { ...memory, logMb: rounded(memory.logMb) } };
}
