import * as v from 'valibot';

/** A whole number from `min` to `max`. Every number that comes from outside is read with this. */
export function integer(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** A list whose length is checked before its items are, so that an absurd one costs nothing. */
export function list<Item>(
  item: v.GenericSchema<Item>,
  minLength: number,
  maxLength: number,
): v.GenericSchema<Item[]> {
  const fits = (input: unknown): boolean =>
    Array.isArray(input) && input.length >= minLength && input.length <= maxLength;
  return v.pipe(
    v.custom<Item[]>(fits, `Expected ${minLength} to ${maxLength} items`),
    v.array(item),
  );
}
