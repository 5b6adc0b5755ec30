/**
 * Randomness without a generator: a draw is a hash of the seed and of what it is for. Nothing is
 * used up, so a fight that a seat never saw cannot shift the dice of one that it did.
 */

/** Keeps draws for different purposes apart. */
export const Draw = { Map: 1, Names: 2, CreationOrder: 3, Damage: 4 } as const;

/** Folds one more key into a draw, giving an unsigned 32-bit number. */
export function mix(draw: number, key: number): number {
  let bits = Math.imul(draw ^ (draw >>> 15), 0x9e3779b1) + key;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export function draw(seed: number, ...keys: number[]): number {
  return keys.reduce(mix, seed);
}

export function seedFromText(text: string): number {
  let seed = text.length;
  for (let i = 0; i < text.length; i++) seed = mix(seed, text.charCodeAt(i));
  return seed;
}
