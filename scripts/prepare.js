// What `npm start` and `npm test` need on a fresh clone. It uses nothing but Node itself.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const BUILD_INPUTS = [
  ...['core', 'p2p', 'src', 'signal-server', 'public'],
  ...['index.html', 'vite.config.js', 'package.json', 'package-lock.json'],
];

/** Preparations speak on stderr, and leave stdout to what was asked for. */
const ASIDE = ['ignore', 2, 2];

/** Runs a command line from a folder of the project, and ends this process if it fails. */
export function run(command, folder = '.', stdio = 'inherit') {
  const { status } = spawnSync(command, { cwd: join(ROOT, folder), shell: true, stdio });
  if (status !== 0) process.exit(status ?? 1);
}

export function install(folder = '.') {
  unlessCurrent(`${folder}/node_modules/.installed`, [`${folder}/package-lock.json`], () => {
    console.error('Installing packages…');
    // The flags of whatever npm command called this would otherwise be inherited.
    const flags = '--include=dev --no-dry-run --no-global --ignore-scripts --no-audit --no-fund';
    run(`npm ci ${flags} --loglevel=error`, folder, ASIDE);
  });
}

export function build() {
  unlessCurrent('dist/.built', BUILD_INPUTS, () => {
    console.error('Building…');
    run('npx --no -- vite build --logLevel warn', '.', ASIDE);
    run('npx --no -- vite build --logLevel warn --mode cli', '.', ASIDE);
  });
}

/** Does a job unless its stamp shows that it was last done with these very inputs. */
function unlessCurrent(stampFile, inputs, job) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) hash.update(readFileSync(join(ROOT, file)));
  const [stamp, current] = [join(ROOT, stampFile), hash.digest('hex')];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  job();
  writeFileSync(stamp, current);
}

function filesIn(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return path.endsWith('.test.ts') ? [] : [path];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}
