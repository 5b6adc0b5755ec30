import { expose } from 'comlink';
import { api } from './api.ts';

expose(api);
// Loading the hash's WebAssembly takes a moment, and messages sent before now would have been lost.
postMessage('ready');
