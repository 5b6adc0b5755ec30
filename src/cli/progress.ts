const WIDTH = 30;

/** Does a job, with a bar on the terminal while it runs. The job says how far it is, from 0 to 1. */
export function withProgress<Value>(
  label: string,
  job: (show: (share: number) => void) => Value,
): Value {
  const { stderr } = process;
  if (!stderr.isTTY) return job(() => undefined);
  const write = (text: string): void => {
    stderr.cursorTo(0);
    stderr.write(text);
    stderr.clearLine(1);
  };
  try {
    return job((share) => {
      const bar = '█'.repeat(Math.round(share * WIDTH)).padEnd(WIDTH, '░');
      write(`${label} ${bar} ${Math.floor(100 * share)}%`);
    });
  } finally {
    write('');
  }
}
