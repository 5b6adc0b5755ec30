import { botOrders } from '#core/bot/bot.ts';
import { viewOf } from '#core/state.ts';
import { closeOrders, resolveTurn } from '#core/turn.ts';
import { startOf } from '../games.ts';
import { battlefield } from './battlefield.ts';
import { Figures, heldMb, rounded } from './figures.ts';

const TURNS = 6;

function unitsThat(happening, streams) {
  const ownIds = (stream) =>
    stream.filter(({ kind, id }) => kind === happening && id > 0).map(({ id }) => id);
  return streams.reduce((sum, stream) => sum + new Set(ownIds(stream)).size, 0);
}

/** Times some turns, and returns a way to weigh the state that they end in. */
function fight(figures, seed, scale, rules) {
  const name = (what) =>
    `${rules === 'standard' ? what : rules + what[0].toUpperCase() + what.slice(1)}${1200 * scale}`;
  let state = battlefield(seed, scale, rules);
  for (let turn = 0; turn < TURNS; turn++) {
    const think = (seat) => botOrders(viewOf(state, seat), 'hard');
    const botName = `${rules === 'standard' ? 'botTurnMs' : 'couriersBotTurnMs'}${200 * scale}`;
    const orders = state.seats.map((_, seat) => figures.time(botName, () => think(seat)));
    const resolved = figures.time(name('turnMs'), () => {
      const resolved = resolveTurn(closeOrders(state, orders));
      return { ...resolved, views: state.seats.map((_, seat) => viewOf(resolved.state, seat)) };
    });
    figures.add(name('unitsMoved'), unitsThat('moved', resolved.streams));
    figures.add(name('unitsStruck'), unitsThat('struck', resolved.streams));
    ({ state } = resolved);
  }
  return () => figures.add(name('stateMb'), sizeMb(state));
}

/** The grid's tables are shared by all games of a size, so a copy is what one more game would take. */
function sizeMb(state) {
  const before = heldMb();
  const copies = Array.from({ length: 4 }, () => structuredClone(state));
  return (heldMb() - before) / copies.length;
}

/** The rules alone, called as the worker calls them. */
export function benchCore(seeds) {
  const figures = new Figures();
  for (const seed of seeds) {
    figures.time('standardMapMs', () => startOf(seed, 4));
    figures.time('hugeMapMs', () => startOf(seed, 8, { size: 'huge' }));
  }
  // The engine compiles the hot code over the first turns, which are reported apart.
  const cold = new Figures();
  for (const seed of seeds.slice(0, 4)) fight(cold, `${seed}/cold`, 1, 'standard');
  figures.add('firstTurnMs1200', cold.samples.turnMs1200[0]);
  const weighings = ['standard', 'couriers'].flatMap((rules) => [
    ...seeds.map((seed) => fight(figures, seed, 1, rules)),
    ...seeds.slice(0, 3).map((seed) => fight(figures, seed, 10, rules)),
  ]);
  // Last, because a forced collection throws away compiled code.
  for (const weigh of weighings) weigh();
  const { medians } = figures;
  const growth = ['turnMs', 'stateMb', 'couriersTurnMs', 'couriersStateMb'].map((name) => [
    name,
    rounded(medians[`${name}12000`] / medians[`${name}1200`]),
  ]);
  return { ...medians, tenfold: Object.fromEntries(growth) };
}
