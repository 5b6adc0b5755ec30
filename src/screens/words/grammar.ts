export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

/** Keeps what is written from right to left from reordering the sentence round it. */
export function isolated(text: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufefc\u200f]/.test(text) ? `\u2068${text}\u2069` : text;
}

export function listOf(names: readonly string[]): string {
  return new Intl.ListFormat('en').format(names.map(isolated));
}

export function ordinal(place: number): string {
  return `${place}${['st', 'nd', 'rd'].at(place - 1) ?? 'th'}`;
}
