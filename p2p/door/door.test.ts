import { expect, test } from 'vitest';
import { seededBytes } from '#tests/simulation/device.ts';
import { newCode, readCode } from '../lobby/code.ts';
import { Door, Knocker } from './door.ts';

test('a code gets the invite only with the admin’s leave, and only to whoever knocked', () => {
  const [code, said] = [newCode(seededBytes('code')), []];
  const door = new Door(code, seededBytes('door'), (data) => said.push(data));
  const [ann, bob, eve] = [code, code, 'WRONG1'].map(
    (guess, index) => new Knocker(guess, seededBytes(`knock ${index}`), (data) => door.hear(data)),
  );
  for (const [knocker, name] of [
    [ann, 'Ann'],
    [ann, 'Ann'],
    [bob, 'Bob'],
    [eve, 'Eve'],
  ])
    knocker.knock(name);
  expect(door.callers.map(({ name }) => name)).toEqual(['Ann', 'Bob']);
  const [first, second] = door.callers;
  door.answer(first.key, 'the invite');
  door.answer(second.key, null);
  const lastHeardBy = (knocker) => said.map((data) => knocker.hear(data)).findLast(Boolean);
  expect([ann, bob, eve].map(lastHeardBy)).toEqual([
    { kind: 'welcome', invite: 'the invite' },
    { kind: 'no' },
    undefined,
  ]);
});

test('a caller who has stopped knocking is forgotten', () => {
  const door = new Door('ABC123', seededBytes('door'), () => {});
  const [ann, bob] = ['Ann', 'Bob'].map(
    (name) => new Knocker('ABC123', seededBytes(name), (data) => door.hear(data)),
  );
  ann.knock('Ann');
  bob.knock('Bob');
  door.sweep();
  bob.knock('Bob');
  door.sweep();
  expect(door.callers.map(({ name }) => name)).toEqual(['Bob']);
});

test.each([
  [' ab1-0cd ', 'AB10CD'],
  ['ABl–Ocd.', 'AB10CD'],
  ['ＡＢ１ ０ＣＤ', 'AB10CD'],
  ['AB10C', undefined],
])('%j is read as the code %s', (typed, code) => expect(readCode(typed)).toBe(code));
