// Stands in for the Ed25519 library in the soak: the same keys and signatures, from Node's own code,
// and with each check remembered, since every device in a run makes the same ones.
import * as crypto from 'node:crypto';

export { hashes, Point, utils } from '../../node_modules/@noble/ed25519/index.js';

const hex = (...parts) => Buffer.concat(parts).toString('hex');
const der = (prefix, bytes) => Buffer.concat([Buffer.from(prefix, 'hex'), bytes]);
const remembered = new Map();

function remember(name, make) {
  if (remembered.size > 50_000) remembered.clear();
  if (!remembered.has(name)) remembered.set(name, make());
  return remembered.get(name);
}

const privateKey = (secret) =>
  remember(`private ${hex(secret)}`, () =>
    crypto.createPrivateKey({
      key: der('302e020100300506032b657004220420', secret),
      format: 'der',
      type: 'pkcs8',
    }),
  );
const publicKey = (bytes) =>
  remember(`public ${hex(bytes)}`, () =>
    crypto.createPublicKey({
      key: der('302a300506032b6570032100', bytes),
      format: 'der',
      type: 'spki',
    }),
  );

export const getPublicKey = (secret) =>
  Uint8Array.from(
    crypto
      .createPublicKey(privateKey(secret))
      .export({ format: 'der', type: 'spki' })
      .subarray(-32),
  );
export const sign = (message, secret) =>
  Uint8Array.from(crypto.sign(null, message, privateKey(secret)));
export const verify = (signature, message, key) =>
  remember(hex(signature, message, key), () =>
    crypto.verify(null, message, publicKey(key), signature),
  );
