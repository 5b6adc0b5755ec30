import { wrap, type Remote } from 'comlink';
import workerUrl from 'virtual:worker';
import type { WorkerApi } from '../worker/api.ts';

const thread = new Worker(workerUrl, { type: 'module' });

/** The worker, once it is listening. Calls made through this keep their order. */
export const worker = new Promise<Remote<WorkerApi>>((resolve, reject) => {
  thread.addEventListener('message', () => resolve(wrap<WorkerApi>(thread)), { once: true });
  thread.addEventListener('error', () => reject(new Error('The game could not be loaded.')));
});
