// Stands in for the map generator in the soak, where every device in a run makes the same map.
import { generateMap as generate } from '#core/map/generate.ts';

let last;

export function generateMap(...terms) {
  const name = JSON.stringify(terms);
  if (last?.name !== name) last = { name, map: generate(...terms) };
  return last.map;
}
