import { build, install, run } from './prepare.js';

install();
install('tests/bench/peer');
build();
if (process.argv.includes('--live')) {
  run('npx --no -- playwright test --config tests/bench');
} else {
  // Bundled, as the game is: a test runner's module loader would slow every call between files.
  run('npx --no -- vite build --logLevel warn --mode bench');
  await import('../node_modules/.bench/main.js');
}
