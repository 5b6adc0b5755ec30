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

const check = (command) => {
  console.log(`\n> ${command}`);
  run(`npx --no -- ${command}`);
};
check('prettier --check .');
check('eslint --max-warnings 0 .');
for (const project of ['core', 'p2p', 'signal-server', 'src/cli']) check(`tsc -p ${project}`);
check('svelte-check --tsconfig src/tsconfig.json --fail-on-warnings');
build();
check('vitest run');
console.log('\n> soak');
const soak = 'node scripts/soak.js --seeds 200';
run(soak);
for (const part of ['inheritance', 'storing']) run(`${soak} --break ${part}`);
check('playwright test');
if (missing.length > 0) console.log(`\nSkipped, as not installed: ${missing.join(', ')}.`);
