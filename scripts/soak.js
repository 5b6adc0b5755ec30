import { install, run } from './prepare.js';

install();
run('npx --no -- vite build --logLevel warn --mode soak');
await import('../node_modules/.soak/main.js');
