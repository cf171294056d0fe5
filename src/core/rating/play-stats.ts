// Statistics on how a seat played a round, read from its recording.
import { sumOf } from '../common/sum';
import type { Clear } from '../match/clears';
import { runAttack } from '../rules/attack';
import type { Ruleset } from '../rules/ruleset';
import { TICKS_PER_SECOND } from '../rules/timing';

/** Sums over some clears. A clear's time and keys are counted from the run before it up to its own run. */
export interface PlayStats {
  clears: number;
  ticks: number;
  /** The time spent looking: from the end of the previous chain to the clear's first key. */
  lookTicks: number;
  keys: number;
  /** How many marbles were cleared and sent, counting every link. */
  cleared: number;
  sent: number;
  /** How many clears reached a second link. */
  chains: number;
}

export const NO_STATS: PlayStats = {
  clears: 0,
  ticks: 0,
  lookTicks: 0,
  keys: 0,
  cleared: 0,
  sent: 0,
  chains: 0,
};
const MEASURES = Object.keys(NO_STATS) as (keyof PlayStats)[];

/** Adds up statistics, multiplying each by `weight`. */
export function sumStats(all: readonly PlayStats[], weight = 1): PlayStats {
  const sum = { ...NO_STATS };
  for (const stats of all) for (const measure of MEASURES) sum[measure] += weight * stats[measure];
  return sum;
}

function statsOf({ startTick, freeTick, presses, links, cleared }: Clear): PlayStats {
  const first = presses.at(0);
  return {
    clears: Number(links.length > 0),
    ticks: (presses.at(-1)?.tick ?? startTick) - startTick,
    lookTicks: first === undefined || first.duringChain ? 0 : first.tick - freeTick,
    keys: presses.length,
    cleared,
    sent: sumOf(links, ({ sent }) => sent),
    chains: Number(links.length > 1),
  };
}

/** The clears as if they had been scored under Classic, so that rounds of both rule sets can be added up. */
export function scoredAsClassic(clears: readonly Clear[], ruleset: Ruleset): Clear[] {
  const extra = (size: number): number => runAttack(ruleset, size, 1) - runAttack('classic', size, 1);
  return clears.map((clear) => ({
    ...clear,
    links: clear.links.map((link) => ({ ...link, sent: link.sent - extra(link.run.size) })),
  }));
}

/** The sums over a seat's clears. Keys that were pressed after its last run are left out. */
export const statsOfClears = (clears: readonly Clear[]): PlayStats =>
  sumStats(clears.filter(({ links }) => links.length > 0).map(statsOf));

/** The longest time without a key during a clear, in ticks. An unfinished clear lasts until the round's end. */
function longestSilence({ startTick, presses, links }: Clear, roundTicks: number): number {
  const ends = [...presses.map(({ tick }) => tick), ...(links.length === 0 ? [roundTicks] : [])];
  return ends.reduce((longest, end, index) => Math.max(longest, end - (ends[index - 1] ?? startTick)), 0);
}

/** The player counts as away once a silence is longer than both AWAY_TICKS and FAR_LONGER times their usual clear. */
const AWAY_TICKS = 12 * TICKS_PER_SECOND;
const FAR_LONGER = 5;

/** The statistics of the clears during which the player was not away, and whether that was the whole round. */
export function whilePresent(
  all: readonly Clear[],
  roundTicks: number,
): { play: PlayStats; throughout: boolean } {
  const times = all.filter(({ links }) => links.length > 0).map((clear) => statsOf(clear).ticks);
  const usual = times.sort((a, b) => a - b)[(times.length - 1) >> 1] ?? 0;
  const present = all.filter(
    (clear) => longestSilence(clear, roundTicks) <= Math.max(AWAY_TICKS, FAR_LONGER * usual),
  );
  // The end of a round cuts one clear short. That clear is left out, unless the player was stuck on it.
  const telling = present
    .map(statsOf)
    .filter(({ clears, ticks }) => clears > 0 || ticks > FAR_LONGER * usual);
  return { play: sumStats(telling), throughout: present.length === all.length };
}

export const keysASecond = ({ keys, ticks }: PlayStats): number => (keys * TICKS_PER_SECOND) / ticks;

export const lookSeconds = ({ lookTicks, clears }: PlayStats): number =>
  lookTicks / TICKS_PER_SECOND / clears;
