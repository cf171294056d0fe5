import { sumOf } from '../../../src/core/common/sum';
import type { Ruleset } from '../../../src/core/rules/ruleset';
import { runJobs } from '../../jobs';
import { allOf, checked, type Figure, faultFigures } from '../figure';
import type { Load } from '../relay-load';
import { loadRelay } from '../relay-load';
import { measureScaling } from '../relay-scaling';
import type { Scope } from '../scope';

const DELAY_MS = 300;
/** This delay is longer than a player's own board may run ahead. It shows that the waiting really is counted. */
const TOO_LONG_DELAY_MS = 1100;
const DELAYED_MATCHES = 10;
const MATCHES_A_RELAY = 40;

const loadFigures = (matches: number, load: Load): Figure[] => [
  allOf(`${matches} matches on one relay: played out to one hash`, load.whole),
  { label: '  in play at once', value: load.atOnce },
  checked('  messages lost', load.messagesLost, load.messagesLost === 0),
  { label: '  messages of keys a second', value: Math.round(load.messagesASecond) },
  { label: '  processor time of the relay', value: load.cores, unit: 'cores' },
  { label: '  memory of the relay', value: Math.round(load.megabytes), unit: 'MB' },
  { label: '  frames spent waiting', value: load.heldFrames },
];

async function roomFigures(count: number): Promise<Figure[]> {
  const lives = await runJobs('Rooms', count, (jobs, index) => jobs.checkRoomLife(index));
  const endings = lives.flatMap((life) => life.endings);
  return [
    ...faultFigures(
      'rooms with one true result for each match, and no endless wait',
      lives.map(({ fault }) => fault),
    ),
    { label: '  mishaps', value: sumOf(lives, ({ mishaps }) => mishaps) },
    ...[...new Set(endings)].sort().map((how) => ({
      label: `  matches settled as ${how}`,
      value: endings.filter((each) => each === how).length,
    })),
  ];
}

async function scalingFigures(): Promise<Figure[]> {
  const [one, four] = await measureScaling([1, 4], MATCHES_A_RELAY);
  return [
    {
      label: `one relay behind nginx, ${MATCHES_A_RELAY} matches: messages a second`,
      value: Math.round(one.messagesASecond),
    },
    { label: '  processor time', value: 1000 * one.cores, unit: 'ms a second' },
    {
      label: 'each of four relays, against that: messages',
      value: four.messagesASecond / one.messagesASecond,
      unit: 'times',
    },
    { label: '  processor time', value: four.cores / one.cores, unit: 'times' },
  ];
}

const BAD_NETWORK_MATCHES = { classic: 1000, quick: 300 };

async function badNetworkFigures(ruleset: Ruleset, count: number): Promise<Figure[]> {
  const checks = await runJobs('Matches', count, (jobs, index) => jobs.checkOnlineMatch(ruleset, index));
  const faults = checks.map(({ fault }) => fault);
  return [
    ...faultFigures(`${ruleset} matches on a bad network with the true hashes, and no board rewound`, faults),
    { label: '  cuts, hidden tabs, pauses and reloads', value: sumOf(checks, ({ mishaps }) => mishaps) },
    {
      label: '  rounds that both saw themselves lose',
      value: sumOf(checks, ({ closeFinishes }) => closeFinishes),
    },
  ];
}

export async function online({ small, rulesets }: Scope): Promise<Figure[]> {
  const figures = await roomFigures(small ? 6 : 2000);
  for (const ruleset of rulesets)
    figures.push(...(await badNetworkFigures(ruleset, small ? 6 : BAD_NETWORK_MATCHES[ruleset])));

  const [near, far] = await Promise.all([
    loadRelay(DELAYED_MATCHES, DELAY_MS),
    loadRelay(1, TOO_LONG_DELAY_MS),
  ]);
  figures.push(
    allOf(`matches with a delay added: played out to one hash`, [...near.whole, ...far.whole]),
    { label: `  frames spent waiting in ${DELAYED_MATCHES} at ${DELAY_MS} ms`, value: near.heldFrames },
    { label: `  frames spent waiting in 1 at ${TOO_LONG_DELAY_MS} ms`, value: far.heldFrames },
  );
  for (const matches of small ? [5] : [50, 500])
    figures.push(...loadFigures(matches, await loadRelay(matches)));
  // A small run needs no program but Node.
  return small ? figures : [...figures, ...(await scalingFigures())];
}
