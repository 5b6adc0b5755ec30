import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { botOrders } from '#core/bot/bot.ts';
import { viewOf } from '#core/state.ts';
import { closeOrders, resolveTurn } from '#core/turn.ts';
import { startOf } from '../games.ts';
import { battlefield } from './battlefield.ts';

const { values: flags } = parseArgs({ options: { json: { type: 'boolean' } } });
const seeds = Array.from({ length: 9 }, () => Math.random().toString(36).slice(2));

const samples = {
  turnMs1200: [],
  botTurnMs200: [],
  hugeMapMs: [],
  unitsMoved: [],
  unitsStruck: [],
};

function timed(name, job) {
  const start = performance.now();
  const result = job();
  samples[name].push(performance.now() - start);
  return result;
}

function unitsThat(happening, streams) {
  const ownIds = (stream) =>
    stream.filter(({ kind, id }) => kind === happening && id > 0).map(({ id }) => id);
  return streams.reduce((sum, stream) => sum + new Set(ownIds(stream)).size, 0);
}

for (const seed of seeds) {
  timed('hugeMapMs', () => startOf(seed, 8, { size: 'huge' }));
  let state = battlefield(seed, 200);
  for (let turn = 0; turn < 5; turn++) {
    const orders = state.seats.map((_, seat) =>
      timed('botTurnMs200', () => botOrders(viewOf(state, seat), 'hard')),
    );
    const resolved = timed('turnMs1200', () => {
      const resolved = resolveTurn(closeOrders(state, orders));
      return { ...resolved, views: state.seats.map((_, seat) => viewOf(resolved.state, seat)) };
    });
    samples.unitsMoved.push(unitsThat('moved', resolved.streams));
    samples.unitsStruck.push(unitsThat('struck', resolved.streams));
    state = resolved.state;
  }
}

const median = (values) => Number(values.sort((a, b) => a - b)[values.length >> 1].toFixed(1));
const medians = Object.fromEntries(
  Object.entries(samples).map(([name, values]) => [name, median(values)]),
);
const machine = `${cpus().length} × ${cpus()[0].model}, Node ${process.version}`;
if (flags.json) {
  console.log(JSON.stringify({ ...medians, machine, seeds }));
} else {
  console.log(`Medians on ${machine}`);
  console.table(medians);
}
