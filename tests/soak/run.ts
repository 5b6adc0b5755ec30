import { range } from '#core/pick.ts';
import { STANDARD_RULES } from '#core/rules/standard.ts';
import { PACES } from '#p2p/log/pace.ts';
import { keysVoting } from '#p2p/succession/ballot.ts';
import { Party } from '../simulation/party.ts';
import { Faults } from './faults.ts';
import { Luck } from './luck.ts';
import { Players } from './players.ts';
import { Witness } from './witness.ts';

const FAULTS_MS = 45_000;
const HEALING_MS = 240_000;
const NO_QUORUM_MS = 15_000;

// Short games and a quick clock, so that a run sees an ending and some timeouts.
for (const size of Object.values(STANDARD_RULES.sizes)) size.turnLimit = 8;
PACES.brisk = { deadlineMs: 0, reserveMs: 2000 };

/** If not, votes have gone with a lost device or a lost message, and only a tap can bring a quorum back. */
function hasVotesFor(host, browsers) {
  const { round, position } = host.session.replica.ledger;
  const held = keysVoting(
    browsers.flatMap(({ session }) => session.replica.ballot.pledge(round).votes),
    round,
  );
  const { voters } = position.table;
  return 2 * voters.filter((key) => held.includes(key)).length > voters.length;
}

/** Plays one seed's game through its faults, heals everything, and returns what was found. */
export async function runSeed(seed, trace) {
  const [luck, witness] = [new Luck(seed), new Witness()];
  const people = luck.between(2, 8);
  const party = await Party.lobby(
    range(people).map((index) => `Player ${index}`),
    {
      seed: `soak ${seed}`,
      pace: luck.pick(['none', 'brisk']),
      bots: range(luck.between(0, Math.min(2, 8 - people))).map(() => 'easy'),
    },
  );
  if (people > 2 && luck.chance(0.15))
    await party.browsers[0].act({ kind: 'remove', seat: 0, name: 'Player 0' });
  await party.launch();
  const faults = new Faults(party, luck);
  const enrol = (browser) => {
    Object.assign(browser, { isUnattended: true, frames: null, lacksWebRtc: luck.chance(0.25) });
    faults.afflict(browser, (key, value) => witness.stored(browser, key, value));
    browser.show = (update) => {
      browser.status = update.status;
      browser.notices.push(...update.notices);
      witness.shown(browser, update);
      trace?.(party.nowMs, browser.name, update);
    };
  };
  party.browsers.forEach(enrol);
  const players = new Players(party, luck, witness, faults, enrol);
  const step = async () => {
    faults.step();
    players.step();
    await party.wait(100);
  };

  while (party.nowMs < FAULTS_MS && witness.broken.length === 0) await step();
  faults.isOn = false;
  players.isSettling = true;
  trace?.(party.nowMs, 'healing');

  const remaining = () => party.browsers.filter(({ isLost }) => !isLost);
  const isSeated = ({ session }) =>
    session && party.hosts[0].session.replica.isMember(session.device.identity.key);
  const isDone = () =>
    party.nowMs >= FAULTS_MS + 5000 &&
    party.hosts.length === 1 &&
    remaining().every(
      (one) =>
        one.session &&
        !one.isBusy &&
        (!isSeated(one) || (one.status.host && one.status.progress.over)),
    );
  let quorateAtMs = party.nowMs;
  while (!isDone() && witness.broken.length === 0) {
    await step();
    const [host] = party.hosts;
    if (!host || host.status.quorate) quorateAtMs = party.nowMs;
    if (party.nowMs - quorateAtMs > NO_QUORUM_MS) {
      witness.insist(
        !hasVotesFor(host, remaining().filter(isSeated)),
        'the votes are all here, and there is no quorum',
      );
      players.playOn(host);
      quorateAtMs = party.nowMs;
    }
    witness.insist(party.nowMs < FAULTS_MS + HEALING_MS, 'the game did not end after healing');
  }
  await party.wait(1000);
  if (witness.broken.length === 0) await witness.judge(remaining().filter(isSeated));

  const notices = party.browsers.flatMap(({ notices }) => notices);
  const saw = (kind, how) =>
    Number(notices.some((notice) => notice.kind === kind && notice.how === how));
  return {
    broken: witness.broken.at(0),
    tally: {
      newHost: saw('newHost'),
      ordersMissed: saw('ordersMissed'),
      rolledBack: saw('decreed'),
      ...Object.fromEntries(
        ['toBot', 'back', 'joined', 'moved'].map((how) => [how, saw('seatChanged', how)]),
      ),
      playedOn: Number(witness.hasTapped),
      forkDetected: Number(witness.hasDetectedFork),
    },
  };
}
