import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

const TYPED = { Uint8Array, Uint16Array };

export const fixture = (name) => readFileSync(new URL(`format-1/${name}`, import.meta.url));

const done = (request) =>
  new Promise((resolve, reject) =>
    Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
  );

/**
 * Makes a browser's database as a release left it, using none of the app's own code. A dump is JSON,
 * in which a typed array is `{ typed, values }`.
 */
export async function restore(name) {
  const { database, version, stores } = JSON.parse(gunzipSync(fixture(name)), (_, value) =>
    value?.typed ? TYPED[value.typed].from(value.values) : value,
  );
  const opening = globalThis.indexedDB.open(database, version);
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, entries } of stores) {
      const store = opening.result.createObjectStore(name, { keyPath });
      for (const [key, value] of entries) store.put(value, keyPath ? undefined : key);
    }
  };
  (await done(opening)).close();
}
