// A player's rank is the highest level of the ladder that they have beaten at its own pace, under either rule set. It is
// worked out from their results, so it can only rise.
import { LEVELS } from '../ai/roster';
import type { Progress } from '../formats/formats';
import { isUnchanged } from '../match/pace';
import { type Bot, bot } from '../match/settings';
import { chanceAgainst, type Skill } from '../rating/scale';
import type { Ruleset } from '../rules/ruleset';

/** The next rival is highlighted once the player's chance in a round is this high. */
const READY_CHANCE = 0.4;

/** The rank that a win against an opponent earns. `recordName` is the name that the result was kept under. */
function rankFor(recordName: string, ruleset: Ruleset): number {
  const [, name, stepMs, pauseMs = 0] = /^(\w+)(?:@(\d+)(?:,(\d+))?)?$/.exec(recordName) ?? [];
  // A result may have been kept under a pace such as 410 ms, which lasts just as many ticks as the level's own 420 ms.
  const atOwnPace =
    stepMs === undefined ||
    isUnchanged({ kind: 'bot', name, stepMs: Number(stepMs), pauseMs: Number(pauseMs) }, ruleset);
  return atOwnPace ? LEVELS.findIndex((level) => level.name === name) + 1 : 0;
}

/** The rank as a level's number, from 1 to 8. It is 0 until the player has beaten one. */
export function rankOf({ won, matches }: Pick<Progress, 'won' | 'matches'>): number {
  let rank = 0;
  for (const [name, count] of Object.entries(won))
    if (count > 0) rank = Math.max(rank, rankFor(name, 'classic'));
  for (const { opponent, outcome, ruleset } of Object.values(matches))
    if (outcome === 'won') rank = Math.max(rank, rankFor(opponent, ruleset));
  return rank;
}

export const describeRank = (rank: number): string =>
  rank === 0 ? 'No rank yet' : `Rank ${rank} of ${LEVELS.length}: ${LEVELS[rank - 1].title}`;

export interface Rival {
  opponent: Bot;
  /** The player's chance of winning a round, or null if they have no rating yet. */
  chance: number | null;
  ready: boolean;
}

/** The level just above a rank, or null at the top of the ladder. `skill` is the player's under that rule set. */
export function nextRival(rank: number, ruleset: Ruleset, skill: Skill | null): Rival | null {
  if (rank === LEVELS.length) return null;
  const opponent = bot(LEVELS[rank].name, ruleset);
  const chance = skill && chanceAgainst(skill, opponent);
  return { opponent, chance, ready: chance !== null && chance >= READY_CHANCE };
}
