import { availableParallelism, constants, setPriority } from 'node:os';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { Command, Option } from 'commander';
import { range } from '#core/pick.ts';
import { Electorate } from '#p2p/host/electorate.ts';
import { Ballot } from '#p2p/succession/ballot.ts';
import { wholeNumber } from '#src/cli/options.ts';
import { runSeed } from './run.ts';

/** Each takes out one part of the rule for closing a turn. */
const SABOTAGE = {
  inheritance: () => (Electorate.prototype.inherited = () => null),
  storing: () => (Ballot.prototype.accept = async () => true),
};

function trace(nowMs, name, update) {
  const { progress, host, hosting, quorate, connection, closing, trouble, orders, doorway } =
    update?.status ?? {};
  const seen = {
    ...progress,
    host: host?.name,
    hosting,
    quorate,
    connection,
    closing,
    trouble,
    atDoor: !!doorway,
  };
  console.log(
    nowMs,
    name,
    JSON.stringify(
      update && {
        ...seen,
        orders: orders.map((order) => order.keep ?? order.kind),
        notices: update.notices,
      },
    ),
  );
}

async function work({ seeds, flags }) {
  SABOTAGE[flags.break]?.();
  for (const seed of seeds) {
    const result = await runSeed(seed, flags.trace ? trace : undefined).catch((error) => ({
      broken: error.stack,
    }));
    parentPort.postMessage({ seed, ...result });
  }
}

async function lead() {
  const flags = new Command('npm run soak --')
    .description('play games on a pretend network and disk that fail as each seed says')
    .option('--seeds <count>', 'how many', wholeNumber(1, 1e9), 1000)
    .option('--from <seed>', 'the first', wholeNumber(0, 1e9), 1)
    .option('--trace', 'print what each screen shows')
    .addOption(
      new Option('--break <part>', 'break a rule, and fail unless that is caught').choices(
        Object.keys(SABOTAGE),
      ),
    )
    .parse()
    .opts();
  setPriority(constants.priority.PRIORITY_LOW);
  const seeds = range(flags.seeds).map((index) => flags.from + index);
  const totals = {};
  const failures = [];
  let finished = 0;
  await new Promise((finish, crash) => {
    const threads = availableParallelism();
    for (const thread of range(threads)) {
      const share = seeds.filter((seed) => seed % threads === thread);
      new Worker(new URL(import.meta.url), { workerData: { seeds: share, flags } })
        .on('error', crash)
        .on('message', ({ seed, broken, tally }) => {
          if (broken) failures.push(`Seed ${seed}: ${broken}.`);
          if (broken && flags.break) return finish();
          if (broken) console.error(failures.at(-1));
          for (const [what, count] of Object.entries(tally ?? {}))
            totals[what] = (totals[what] ?? 0) + count;
          if (++finished === seeds.length) finish();
          else if (process.stderr.isTTY) process.stderr.write(`${finished}\r`);
        });
    }
  });
  const [failure] = failures;
  if (flags.break)
    console.log(
      failure
        ? `With ${flags.break} broken, it was caught. ${failure}`
        : `With ${flags.break} broken, nothing was caught.`,
    );
  else if (failure) console.error(`${failures.length} of ${finished} seeds failed.`);
  else console.log(`${finished} seeds passed. Runs that saw each event: ${JSON.stringify(totals)}`);
  process.exitCode = Boolean(failure) === Boolean(flags.break) ? 0 : 1;
  if (!flags.trace) process.exit();
}

await (isMainThread ? lead() : work(workerData));
