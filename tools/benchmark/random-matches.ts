// The random cases of the benchmark's endurance and replay sections. Each is made from its index, and runs in a worker
// thread.

import { BOTS } from '../../src/core/ai/roster';
import { DEPTH } from '../../src/core/ai/tuning';
import { messageOf } from '../../src/core/common/input-error';
import { bot, createSettings, HUMAN, type MatchSettings, type Player } from '../../src/core/match/settings';
import { formatReplay } from '../../src/core/replay/file';
import { readReplay } from '../../src/core/replay/read';
import { formatFragment } from '../../src/core/replay/url';
import type { Goal } from '../../src/core/rules/goal';
import { createStream, drawBelow } from '../../src/core/rules/random';
import { STARTING_ROWS } from '../../src/core/rules/round';
import { RULESETS, type Ruleset } from '../../src/core/rules/ruleset';
import { SPECIALS } from '../../src/core/rules/specials';
import { playChecked, randomKeyScript } from '../simulation/checked-match';

const VERSUS: Goal = { kind: 'versus' };
const GOALS: Goal[] = [
  VERSUS,
  VERSUS,
  VERSUS,
  { kind: 'timed' },
  { kind: 'endless' },
  { kind: 'quota', quota: 100 },
];
/** `master` takes as long as all other bots together, so its bots can be drawn in only one case out of this many. */
const MASTER_EVERY = 20;

function drawSettings(ruleset: Ruleset, seed: string, index: number): MatchSettings {
  const stream = createStream(seed, index);
  const pick = <Item>(items: readonly Item[]): Item => items[drawBelow(stream, items.length)];
  const bots = BOTS.filter(({ planner }) => planner !== 'master' || index % MASTER_EVERY === 0);
  const drawPlayer = (): Player =>
    drawBelow(stream, 5) === 0 ? HUMAN : bot(pick(bots).name + pick(['', '', '', '@50', '@2000']));
  const specials = pick([[], SPECIALS.filter(() => drawBelow(stream, 3) > 0)]);
  return createSettings(`${seed} ${index}`, [drawPlayer(), drawPlayer()], {
    ruleset,
    rows: pick(STARTING_ROWS),
    depth: pick([15, 15, DEPTH.min + drawBelow(stream, DEPTH.max)]),
    goal: pick(GOALS),
    specials: [specials, specials],
  });
}

/** Returns what went wrong, or null. */
function attempt(check: () => void): string | null {
  try {
    check();
    return null;
  } catch (error) {
    return messageOf(error);
  }
}

export const endureRound = (ruleset: Ruleset, index: number): string | null =>
  attempt(() => playChecked({ ...drawSettings(ruleset, 'endurance', index), series: 1 }, randomKeyScript));

/** Reading a replay plays it back, and throws unless every round's hash is the recorded one. */
export const replayMatch = (index: number): string | null =>
  attempt(() => {
    // The rule set changes every third case, so that it does not keep step with the wins or with `master`.
    const ruleset = RULESETS[Math.floor(index / 3) % RULESETS.length];
    const record = playChecked(
      { ...drawSettings(ruleset, 'replays', index), wins: 1 + (index % 2) },
      randomKeyScript,
    );
    readReplay(formatReplay(record));
    readReplay(formatFragment(record));
  });
