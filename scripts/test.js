import { build, install, run } from './prepare.js';

install();
// Looked for first, so that nobody waits for the other checks only to fail at the last.
(await import('./chromium.js')).findChromium();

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
check('playwright test');
