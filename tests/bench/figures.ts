/** Samples by name, of which the benchmark prints the medians. */
export class Figures {
  samples = {};

  add(name, ...values) {
    (this.samples[name] ??= []).push(...values);
  }

  time(name, job) {
    const startMs = performance.now();
    const result = job();
    this.add(name, performance.now() - startMs);
    return result;
  }

  async timeAsync(name, job) {
    const startMs = performance.now();
    const result = await job();
    this.add(name, performance.now() - startMs);
    return result;
  }

  get medians() {
    return Object.fromEntries(
      Object.entries(this.samples).map(([name, values]) => [name, percentile(values, 50)]),
    );
  }
}

export function percentile(values, percent) {
  return rounded(values.toSorted((a, b) => a - b)[Math.floor((values.length * percent) / 100)]);
}

export function rounded(value) {
  return value >= 100 ? Math.round(value) : Number(value.toPrecision(3));
}

/** The megabytes that are still in use once all that can be has been collected. */
export function heldMb() {
  // Buffers are given back a collection later than their owners.
  for (let pass = 0; pass < 3; pass++) globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}
