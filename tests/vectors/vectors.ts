import { readFileSync } from 'node:fs';

export const page = (name) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8');

export const bytesOf = (hex) => Uint8Array.from(Buffer.from(hex, 'hex'));

export const VECTORS = JSON.parse(page('vectors.json'), (_, value) =>
  typeof value?.hex === 'string' ? bytesOf(value.hex) : value,
);
