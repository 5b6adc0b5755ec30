// Stands in for the Ed25519 library in the soak and the longest simulations: the same keys and signatures, from Node's own code,
// and with each check remembered, since every device in a run makes the same ones.
// Agreeing a secret, which every link does, is only mimicked: the two ends hash both public keys.
import * as crypto from 'node:crypto';

export const hashes = {};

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
    // Far quicker to read than DER. The public half must be there, but is worked out afresh.
    crypto.createPrivateKey({
      key: { kty: 'OKP', crv: 'Ed25519', d: Buffer.from(secret).toString('base64url'), x: '' },
      format: 'jwk',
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
  Uint8Array.from(Buffer.from(privateKey(secret).export({ format: 'jwk' }).x, 'base64url'));
export const sign = (message, secret) =>
  Uint8Array.from(crypto.sign(null, message, privateKey(secret)));
export const verify = (signature, message, key) =>
  remember(hex(signature, message, key), () =>
    crypto.verify(null, message, publicKey(key), signature),
  );

export const utils = { getExtendedPublicKey: (secret) => ({ scalar: hex(getPublicKey(secret)) }) };
export const Point = {
  fromHex: (theirs) => ({
    clearCofactor: () => ({
      multiply: (ours) => ({
        toBytes: () => crypto.createHash('sha256').update([ours, theirs].sort().join()).digest(),
      }),
    }),
  }),
};
