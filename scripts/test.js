import { exec } from 'node:child_process';
import { build, install, run } from './prepare.js';

install();
// Looked for first, so that nobody waits for the other checks only to fail at the last.
const { ENGINES, findEngine } = await import('./engines.js');
const missing = Object.keys(ENGINES).filter((engine) => !findEngine(engine));
if (missing.includes('Chromium')) {
  console.error(
    'No Chromium was found: install it (`sudo apt install chromium`, or Google Chrome or Edge ' +
      'on macOS and Windows), or set CHROMIUM to its path.',
  );
  process.exit(1);
}

const npx = (command) => `npx --no -- ${command}`;
const SOAKS = ['', '--break inheritance', '--break storing'].map(
  (flags) => `node scripts/soak.js --seeds 200 ${flags}`,
);
const STATIC_CHECKS = [
  'prettier --check .',
  'eslint --max-warnings 0 .',
  ...['core', 'p2p', 'signal-server', 'src/cli'].map((project) => `tsc -p ${project}`),
  'svelte-check --tsconfig src/tsconfig.json --fail-on-warnings',
];

/** Runs some commands in turn, until one fails. Each one's output comes whole, when it ends. */
async function passes(commands) {
  for (const command of commands) {
    const { error, output } = await new Promise((resolve) =>
      exec(command, { maxBuffer: Infinity }, (error, stdout, stderr) =>
        resolve({ error, output: stdout + stderr }),
      ),
    );
    console.log(`\n> ${command}\n${output}`);
    if (error) return false;
  }
  return true;
}

build();
console.log('Linting, checking types, and running the unit tests and a short soak…');
// Vitest leaves one core free, which the other lane takes.
const lanes = [[npx('vitest run')], [...STATIC_CHECKS.map(npx), ...SOAKS]];
if ((await Promise.all(lanes.map(passes))).includes(false)) process.exit(1);
run(npx('playwright test'));
if (missing.length > 0) console.log(`\nSkipped, as not installed: ${missing.join(', ')}.`);
