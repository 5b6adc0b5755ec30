import { basename, dirname } from 'node:path';
import express, { type Express, type Request } from 'express';
import staticFiles from 'express-static-gzip';
import { SETTINGS_PATH, type Settings } from './messages.ts';

/** The page runs only its own scripts, and talks only to its own server. The turn's hash is WebAssembly. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
];

const HEADERS = {
  'Content-Security-Policy': POLICY.join('; '),
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
};

/** Everything that is served over plain requests: the app's files, its settings and the server's health. */
export function pages(appDirectory: string, settingsFor: (request: Request) => Settings): Express {
  // Outside production, Express would show a stack trace to whoever sent a bad request.
  const app = express().set('env', 'production').disable('x-powered-by');
  app.use((_, response, next) => {
    response.set({ ...HEADERS, 'Cache-Control': 'no-cache' });
    next();
  });
  app.get('/healthz', (_, response) => response.type('text').send('ok'));
  app.get(`/${SETTINGS_PATH}`, (request, response) =>
    response
      .set({ 'Cache-Control': 'no-store', 'Access-Control-Allow-Origin': '*' })
      .json(settingsFor(request)),
  );
  app.use(
    staticFiles(appDirectory, {
      enableBrotli: true,
      orderPreference: ['br'],
      serveStatic: {
        setHeaders: (response, path) => {
          // The name of each file in assets holds a hash of its content.
          if (basename(dirname(path)) === 'assets')
            response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
        },
      },
    }),
  );
  // Left to Express, each bad request would be written to the log with whatever was in its address.
  const onError: express.ErrorRequestHandler = (error: { status?: number }, _, response, next) =>
    response.headersSent ? next(error) : response.sendStatus(error.status ?? 400);
  return app.use(onError);
}
