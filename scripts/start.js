import './build.js';

// In this process and not a child, so that whatever stops `npm start` stops the server.
process.argv.splice(2, 0, 'serve');
await import('../dist/cli/main.js');
