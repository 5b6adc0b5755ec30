import { expect, test } from 'vitest';
import { localUrl, networkUrls } from './addresses.ts';

const v4 = (address, internal = false) => ({ family: 'IPv4', address, internal });
const interfaces = {
  lo: [v4('127.0.0.1', true)],
  docker0: [v4('172.17.0.1')],
  eth0: [v4('169.254.3.4')],
  wlan0: [{ family: 'IPv6', address: 'fe80::1', internal: false }, v4('192.168.1.5')],
};

test.each([
  ['::', 'http://localhost:80/', ['http://192.168.1.5:80/', 'http://172.17.0.1:80/']],
  ['127.0.0.1', 'http://127.0.0.1:80/', []],
  ['::1', 'http://[::1]:80/', []],
  ['192.168.1.5', 'http://192.168.1.5:80/', ['http://192.168.1.5:80/']],
])(
  'a server bound to %s names only addresses that reach it, real networks first',
  (address, local, network) => {
    expect(localUrl({ address, port: 80 })).toBe(local);
    expect(networkUrls({ address, port: 80 }, interfaces)).toEqual(network);
  },
);
