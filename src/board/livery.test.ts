import * as culori from 'culori';
import { expect, test } from 'vitest';
import { EACH_ALONE, liveriesFor } from './livery.ts';

const difference = culori.differenceCiede2000();

test.each([
  ['full colour vision', (colour) => colour],
  ['deuteranopia', culori.filterDeficiencyDeuter(1)],
  ['protanopia', culori.filterDeficiencyProt(1)],
  ['tritanopia', culori.filterDeficiencyTrit(1)],
])('any two owners differ clearly in colour, with %s', (_, see) => {
  const seen = EACH_ALONE.map(({ colour }) => see(culori.parse(colour)));
  const gaps = seen.flatMap((a, index) => seen.slice(0, index).map((b) => difference(a, b)));
  expect(Math.min(...gaps)).toBeGreaterThan(12);
});

test('teammates share a colour and no shape, and every silhouette reads on its badge', () => {
  const teams = [1, 2, 3, 1, 2, 3, null, null];
  const all = teams.flatMap((_, viewer) => liveriesFor(teams, viewer));
  for (const { face, ink } of all) expect(culori.wcagContrast(face, ink)).toBeGreaterThan(4.5);
  const liveries = liveriesFor(teams, 0);
  const colours = liveries.map(({ colour }) => colour);
  expect(colours.map((colour) => colours.indexOf(colour))).toEqual([0, 1, 2, 0, 1, 2, 6, 7]);
  expect(new Set(liveries.map(({ badge }) => badge)).size).toBe(8);
  expect(liveries[3].face).not.toBe(liveries[0].face);
});
