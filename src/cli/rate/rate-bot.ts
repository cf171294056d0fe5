// Finds a bot's even delay by playing it against the paper's A*.

import type { Remote } from 'comlink';
import { InputError } from '../../core/common/input-error';
import type { MatchRecord } from '../../core/match/record';
import { type Bot, bot } from '../../core/match/settings';
import { sumStats } from '../../core/rating/play-stats';
import { MIN_CLEARS, pointsOf, type RatedRound } from '../../core/rating/rated-round';
import { evenDelayOf, type Skill, skillFromStats } from '../../core/rating/scale';
import type { Ruleset } from '../../core/rules/ruleset';
import { requireAll, runOnThreads } from '../threads';
import type { Jobs } from '../worker';
import { posteriorSkill } from './posterior';
import { rateFirstSeat } from './rated-rounds';

/** Plays the bot that is being rated against the opponent, one round for each seed. */
export type PlayBatch = (opponent: Bot, seeds: readonly string[], label: string) => Promise<MatchRecord[]>;

/** The number of rounds in each batch. A batch's opponent has the best estimate so far as its step delay. */
export const BATCHES = [4, 12, 24, 48, 72];
const FIRST_STEP_MS = 1000;
/**
 * Extra standard deviation for the estimate made from a bot's style of play, which may mislead. It is large enough that
 * the results of rounds soon overrule that estimate.
 */
const PLAY_DEVIATION = 0.1;

export const playBatchOnThreads =
  (subject: Bot, ruleset: Ruleset): PlayBatch =>
  (opponent, seeds, label) =>
    runOnThreads(label, seeds.length, (jobs: Remote<Jobs>, index) =>
      jobs.playRatedRound(subject, opponent, ruleset, seeds[index]),
    ).then(requireAll);

export async function rateBot(
  playBatch: PlayBatch,
  ruleset: Ruleset,
  seed: string,
  batches = BATCHES,
): Promise<Skill> {
  const rounds: RatedRound[] = [];
  // A person who hardly plays may have walked away, but a bot that does so is playing badly. So every result counts
  // here, even from rounds that `rateFirstSeat` leaves out.
  const results: Pick<RatedRound, 'result'>[] = [];
  let skill: Skill = { ruleset, evenMs: FIRST_STEP_MS, standardDeviation: 1, bursts: 0 };
  for (const [batch, size] of batches.entries()) {
    const opponent = { ...bot('paper'), stepMs: Math.round(skill.evenMs) };
    const seeds = Array.from({ length: size }, (_, index) => `${seed} ${results.length + index}`);
    const matches = await playBatch(
      opponent,
      seeds,
      `Batch ${batch + 1} of ${batches.length}, against paper@${opponent.stepMs}`,
    );
    const againstMs = evenDelayOf(opponent, ruleset);
    results.push(
      ...matches.map((played) => ({ result: { score: pointsOf(played.rounds[0], 0), againstMs } })),
    );
    rounds.push(...rateFirstSeat(matches));
    if (rounds.length === 0)
      throw new InputError(
        `Too little play to rate: the bot made under ${MIN_CLEARS} clears in each of ${size} rounds`,
      );
    const guess = skillFromStats(sumStats(rounds), ruleset);
    skill = posteriorSkill(
      { ...guess, standardDeviation: Math.hypot(guess.standardDeviation, PLAY_DEVIATION, guess.bursts / 2) },
      results,
    );
  }
  return skill;
}
