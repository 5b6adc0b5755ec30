import { build, install } from './prepare.js';

// npm runs this itself at the end of an install, when the packages are in place.
if (!['install', 'ci'].includes(process.env.npm_command)) install();
build();
