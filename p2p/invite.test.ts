import { version } from 'uuid';
import { expect, test } from 'vitest';
import { seededBytes } from '#tests/simulation/device.ts';
import { newInvite } from './founding.ts';
import { formatInvite, parseInvite } from './invite.ts';

const invite = newInvite(1_800_000_000_000, seededBytes('invite'));
const text = formatInvite(invite);

test('a game’s id is a version 7 UUID', () => {
  expect(version(invite.gameId)).toBe(7);
});

test.each(['', '.', ').', '%20', '?utm_source=chat'])(
  'an invite followed by "%s" is read',
  (tail) => {
    expect(parseInvite(text + tail)).toEqual(invite);
  },
);

test.each(['', text.slice(0, -1), `!${text}`, '_'.repeat(10) + 'A'.repeat(33)])(
  '"%s" is not an invite',
  (broken) => {
    expect(parseInvite(broken)).toBeUndefined();
  },
);
