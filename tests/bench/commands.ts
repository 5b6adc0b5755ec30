import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCommand } from '../command.ts';
import { Figures } from './figures.ts';
import { HUGE, playedOut, STANDARD } from './logs.ts';

function run(...args) {
  const { status, stderr } = runCommand(...args);
  if (status !== 0) throw new Error(stderr);
}

/** The built command, from starting its process to its exit. */
export function benchCommands(seeds) {
  const [figures, folder] = [new Figures(), mkdtempSync(join(tmpdir(), 'bench-'))];
  const verify = (name, { turns, finished }, runs) => {
    const file = join(folder, name);
    writeFileSync(file, finished);
    figures.add(`${name}Turns`, turns);
    figures.add(`${name}FileKb`, finished.length / 1000);
    while (runs--) figures.time(`${name}VerifyMs`, () => run('verify', file));
  };
  for (const seed of seeds.slice(0, 5)) {
    figures.time('startMs', () => run('--help'));
    figures.time('simulateMs', () => run('simulate', '--seed', seed));
    verify('standard', playedOut(seed, STANDARD), 1);
  }
  figures.time('hugeSimulateMs', () =>
    run('simulate', '--seed', seeds[0], '--seats', '8', '--size', 'huge'),
  );
  figures.time('tournamentMs100', () => run('tournament', '--seed', seeds[0]));
  verify('huge', playedOut(seeds[0], HUGE), 3);
  rmSync(folder, { recursive: true });
  return { commands: figures.medians };
}
