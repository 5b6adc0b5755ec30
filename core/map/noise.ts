import { mix } from '../dice.ts';

/** Noise runs from 0 to this. It is all whole numbers, so every engine draws the same map. */
export const NOISE_MAX = 1024;

/** Rolling noise with features about `wavelength` across, roughened by two finer layers. */
export function noise(seed: number, x: number, y: number, wavelength: number): number {
  const broad = smoothNoise(mix(seed, 0), x, y, wavelength);
  const middling = smoothNoise(mix(seed, 1), x, y, Math.ceil(wavelength / 2));
  const fine = smoothNoise(mix(seed, 2), x, y, Math.ceil(wavelength / 4));
  return Math.floor((4 * broad + 2 * middling + fine) / 7);
}

function smoothNoise(seed: number, x: number, y: number, wavelength: number): number {
  const [left, top] = [Math.floor(x / wavelength), Math.floor(y / wavelength)];
  const corner = (right: number, down: number): number =>
    mix(mix(seed, left + right), top + down) % NOISE_MAX;
  const blend = (from: number, to: number, offset: number): number => {
    const eased = offset * offset * (3 * wavelength - 2 * offset);
    return from + Math.floor(((to - from) * eased) / (wavelength * wavelength * wavelength));
  };
  const upper = blend(corner(0, 0), corner(1, 0), x % wavelength);
  const lower = blend(corner(0, 1), corner(1, 1), x % wavelength);
  return blend(upper, lower, y % wavelength);
}
