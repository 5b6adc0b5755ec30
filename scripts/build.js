import { build, install } from './prepare.js';

// npm runs this itself after an install and before packing, when the packages are in place.
if (process.env.npm_lifecycle_event !== 'prepare') install();
build();
