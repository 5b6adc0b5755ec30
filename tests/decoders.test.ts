import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decoderProperties } from './fuzz.ts';

/** For a long run: FUZZ_RUNS=20000 FUZZ_SEED=2 npx vitest run decoders */
const { FUZZ_RUNS = '40', FUZZ_SEED = '1' } = process.env;

test.each(Object.entries(await decoderProperties()))(
  '%s does no harm',
  { timeout: 0 },
  async (_, property) => {
    const result = await fc.check(property, {
      seed: Number(FUZZ_SEED),
      numRuns: Number(FUZZ_RUNS),
      endOnFailure: true,
    });
    expect(result.errorInstance, fc.stringify(result.counterexample).slice(0, 4000)).toBeNull();
  },
);
