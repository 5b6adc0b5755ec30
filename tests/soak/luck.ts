import { mix } from '#core/dice.ts';

/** Every choice in a run, drawn from its seed. */
export class Luck {
  count = 0;

  constructor(seed) {
    this.seed = mix(0x50a4, seed);
  }

  fraction() {
    return mix(this.seed, this.count++) / 2 ** 32;
  }

  chance(probability) {
    return probability > 0 && this.fraction() < probability;
  }

  between(low, high) {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  pick(items) {
    return items[this.between(0, items.length - 1)];
  }

  /** A seed turns each kind of fault off, or on at some strength, so that the rare ones get their runs. */
  rate(most) {
    return this.chance(0.4) ? 0 : most * this.fraction();
  }
}
