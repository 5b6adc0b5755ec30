export type KeyCommand =
  | { kind: 'step'; across: number; down: number }
  | { kind: 'tap' }
  | { kind: 'zoom'; factor: number };

const ZOOM_STEP = 1.25;

/** Up and down keep to a column, which zigzags, so that four keys reach every hex. */
const COMMANDS = new Map<string, KeyCommand>([
  ['ArrowLeft', { kind: 'step', across: -1, down: 0 }],
  ['ArrowRight', { kind: 'step', across: 1, down: 0 }],
  ['ArrowUp', { kind: 'step', across: 0, down: -1 }],
  ['ArrowDown', { kind: 'step', across: 0, down: 1 }],
  ['Enter', { kind: 'tap' }],
  [' ', { kind: 'tap' }],
  ['+', { kind: 'zoom', factor: ZOOM_STEP }],
  ['=', { kind: 'zoom', factor: ZOOM_STEP }],
  ['-', { kind: 'zoom', factor: 1 / ZOOM_STEP }],
]);

/** A key with a modifier is left to the browser. */
export function isPlain({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !altKey;
}

export function commandFor(event: KeyboardEvent): KeyCommand | undefined {
  return isPlain(event) ? COMMANDS.get(event.key) : undefined;
}
