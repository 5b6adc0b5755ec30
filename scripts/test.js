import { exec } from 'node:child_process';
import { build, install } from './prepare.js';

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
/** The search for a broken rule starts near a seed that is known to show it. */
const SOAKS = ['', '--break inheritance --from 19', '--break storing --from 37'].map(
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
// The soak has a low priority, and takes whatever time the rest leave. Vitest leaves one core free.
const soaking = passes(SOAKS);
const lanes = [['vitest run'], STATIC_CHECKS].map((lane) => passes(lane.map(npx)));
const isSound = !(await Promise.all(lanes)).includes(false);
const browsing = isSound && passes([npx('playwright test')]);
if ((await Promise.all([soaking, browsing])).includes(false)) process.exit(1);
if (missing.length > 0) console.log(`\nSkipped, as not installed: ${missing.join(', ')}.`);
