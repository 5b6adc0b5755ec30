import { spawnSync } from 'node:child_process';
import { cpus, totalmem } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { listOf } from '#src/cli/options.ts';

const PARTS = {
  peer: async (seeds) => (await import('./race.ts')).benchRace(seeds),
  core: async (seeds) => (await import('./core.ts')).benchCore(seeds),
  commands: async (seeds) => (await import('./commands.ts')).benchCommands(seeds),
  memory: async (seeds) => (await import('./memory.ts')).benchMemory(seeds),
  server: async () => (await import('./server.ts')).benchServer(),
  browser: async (seeds) => (await import('./browser.ts')).benchBrowser(seeds),
};

const flags = new Command('npm run bench --')
  .description('time the game, on its own and beside boardgame.io')
  .option('--only <parts>', `some of ${Object.keys(PARTS).join(', ')}`, listOf(Object.keys(PARTS)))
  .option('--seed <text>', 'draw the same maps again', Math.random().toString(36).slice(2))
  .option('--live', 'time joining and changes of host instead')
  .option('--json', 'end with one JSON object')
  .addOption(new Option('--part <name>').hideHelp())
  .parse()
  .opts();

/** Each part has a process of its own, so that none is warmed or littered by another. */
function measure(part) {
  console.error(`Measuring: ${part}`);
  const args = [
    '--expose-gc',
    fileURLToPath(import.meta.url),
    '--part',
    part,
    '--seed',
    flags.seed,
  ];
  const options = {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, NODE_ENV: 'production' },
  };
  const { status, stdout } = spawnSync(process.execPath, args, options);
  if (status !== 0) process.exit(1);
  return JSON.parse(stdout.trim().split('\n').at(-1));
}

function rowsOf(figures, prefix = '') {
  return Object.entries(figures).flatMap(([name, value]) =>
    typeof value === 'object' ? rowsOf(value, `${prefix}${name}.`) : [[prefix + name, value]],
  );
}

if (flags.part) {
  const seeds = Array.from({ length: 9 }, (_, index) => `${flags.seed}/${index}`);
  process.stdout.write(`${JSON.stringify(await PARTS[flags.part](seeds))}\n`, () => process.exit());
} else {
  const figures = Object.assign({}, ...(flags.only ?? Object.keys(PARTS)).map(measure));
  const machine = `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`;
  if (flags.json) console.log(JSON.stringify({ ...figures, machine, seed: flags.seed }));
  else {
    console.log(`Medians on ${machine}, with --seed ${flags.seed}`);
    console.table(Object.fromEntries(rowsOf(figures)));
  }
}
