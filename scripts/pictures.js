import { build, install, run } from './prepare.js';

install();
build();
run('npx --no -- playwright test --config tests/pictures');
