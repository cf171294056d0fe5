// The campaign: five levels at each difficulty, with a bonus round between each level and the next.
import { findBot } from '../ai/roster';
import { isDecided, type MatchRecord } from '../match/record';
import {
  bot,
  createSettings,
  HUMAN,
  type MatchSettings,
  type Player,
  type Players,
  playerTitle,
} from '../match/settings';
import { createStream, drawBelow } from '../rules/random';
import type { StartingRows } from '../rules/round';
import type { Special } from '../rules/specials';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const PLACES = ['garden', 'kitchen', 'beach', 'attic', 'observatory'] as const;
export type Scenery = (typeof PLACES)[number];
const LEVEL_COUNT = PLACES.length;

interface Course {
  rows: StartingRows;
  opponents: readonly string[];
  /** The marbles to clear in each bonus round. docs/figures.md gives the bots' results that they are based on. */
  quotas: readonly number[];
}

export const COURSES: Record<Difficulty, Course> = {
  easy: { rows: 5, opponents: ['level1', 'level2', 'level3', 'level4', 'level5'], quotas: [40, 60, 90, 145] },
  normal: {
    rows: 7,
    opponents: ['level2', 'level3', 'level4', 'level5', 'level6'],
    quotas: [60, 90, 145, 180],
  },
  hard: {
    rows: 9,
    opponents: ['level4', 'level5', 'level6', 'level7', 'level8'],
    quotas: [145, 170, 180, 190],
  },
};

/** The special marble that each bonus round earns. The second wild makes wilds twice as common. */
export const REWARDS: readonly Special[] = ['refugee', 'wild', 'bomb', 'wild'];

/**
 * The specials that an opponent holds. A slow `master` suffers most from stones, so with no specials of its own it
 * would be easier than the level before it.
 */
export const specialsOf = (opponent: string): Special[] =>
  findBot(opponent)?.planner === 'master' ? ['wild', 'bomb'] : [];

export interface CampaignState {
  /** How many levels have been passed, which is also the index of the next one. */
  level: number;
  /** The bonus round after the last level passed is still to be played or skipped. */
  bonusDue: boolean;
  specials: Special[];
}

export interface CampaignStage {
  difficulty: Difficulty;
  state: CampaignState;
}

export const NEW_CAMPAIGN: CampaignState = { level: 0, bonusDue: false, specials: [] };

export const isFinished = ({ level }: CampaignState): boolean => level >= LEVEL_COUNT;

/** The scenery for a stage. A bonus round has the same scenery as the level before it. */
export const placeOf = ({ level, bonusDue }: CampaignState): Scenery =>
  PLACES[Math.min(level - Number(bonusDue), LEVEL_COUNT - 1)];

/** The scenery of a match outside the campaign. The seed picks it, so a seed looks and sounds the same each time. */
export const placeOfSeed = (seed: string): Scenery =>
  PLACES[drawBelow(createStream(seed, 'place'), LEVEL_COUNT)];

/** The settings for the next level or bonus round. Bonus rounds use plain marbles, so a quota is the same for all. */
export function stageSettings(
  difficulty: Difficulty,
  { level, bonusDue, specials }: CampaignState,
  seed: string,
  player: Player = HUMAN,
): MatchSettings {
  const { rows, opponents, quotas } = COURSES[difficulty];
  return bonusDue
    ? createSettings(seed, [player, bot('idle')], { rows, goal: { kind: 'quota', quota: quotas[level - 1] } })
    : createSettings(seed, [player, bot(opponents[level])], {
        rows,
        wins: 3,
        specials: [specials, specialsOf(opponents[level])],
      });
}

/** Whether a saved match belongs to this stage, and has more to play. */
export function canContinue(
  { difficulty, state }: CampaignStage,
  { settings, rounds }: MatchRecord,
): boolean {
  const { goal, players } = stageSettings(difficulty, state, settings.seed);
  // Players are compared only by title, because a level's pace may have been changed since the match was saved.
  const seated = (each: Players): string[] => each.map(playerTitle);
  return (
    JSON.stringify([goal, seated(players)]) === JSON.stringify([settings.goal, seated(settings.players)]) &&
    !isDecided(settings, rounds)
  );
}

export function afterWin({ level, bonusDue, specials }: CampaignState): CampaignState {
  return bonusDue
    ? { level, bonusDue: false, specials: [...specials, REWARDS[level - 1]] }
    : { level: level + 1, bonusDue: level + 1 < LEVEL_COUNT, specials };
}

export const skipBonus = (state: CampaignState): CampaignState => ({ ...state, bonusDue: false });

/** A number that grows as a campaign advances, for comparing two states. */
export const progressRank = ({ level, bonusDue, specials }: CampaignState): number =>
  10 * (2 * level - Number(bonusDue)) + specials.length;

export const furtherOf = (ours: CampaignState, theirs: CampaignState): CampaignState =>
  progressRank(theirs) > progressRank(ours) ? theirs : ours;
