import { expect, test } from 'vitest';
import { addressToShare, audienceOf } from './audience.ts';

test.each([
  ['thisComputer', ['localhost:8080', '127.0.0.1', '[::1]', '0.0.0.0']],
  [
    'thisNetwork',
    ['192.168.1.5', '10.0.0.2', '172.31.0.1', '100.100.1.1', 'attic.local', 'attic', '[fd00::1]'],
  ],
  ['anyone', ['play.example.org', '172.32.0.1', '10.example.org', '203.0.113.5', '[2001:db8::1]']],
])('%s', (audience, hosts) => {
  expect(hosts.map((host) => audienceOf(`http://${host}/`))).toEqual(hosts.map(() => audience));
});

test('a link uses the server’s better address only when the page’s own is not public', () => {
  expect(addressToShare('http://localhost:8080/#/game/1', 'http://10.0.0.2:8080/')).toBe(
    'http://10.0.0.2:8080/',
  );
  expect(addressToShare('https://a.example/play/?x#/game/1', 'https://b.example/')).toBe(
    'https://a.example/play/',
  );
  expect(addressToShare('http://10.0.0.2:8080/#/', null)).toBe('http://10.0.0.2:8080/');
});
