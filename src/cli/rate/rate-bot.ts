// A bot's even delay, found by playing it against the paper's A*.

import type { Remote } from 'comlink';
import { InputError } from '../../core/common/input-error';
import type { MatchRecord } from '../../core/match/record';
import { type Bot, bot } from '../../core/match/settings';
import { sumStats } from '../../core/rating/play-stats';
import { MIN_CLEARS, pointsOf, type RatedRound } from '../../core/rating/rated-round';
import { evenDelayOf, type Skill, skillFromStats } from '../../core/rating/scale';
import { requireAll, runOnThreads } from '../threads';
import type { Jobs } from '../worker';
import { afterResults } from './posterior';
import { rateFirstSeat } from './rated-rounds';

/** Plays a round of each seed against the opponent. */
export type PlayBatch = (opponent: Bot, seeds: readonly string[], label: string) => Promise<MatchRecord[]>;

/** Each is played at the best estimate so far. */
export const BATCHES = [4, 12, 24, 48, 72];
const FIRST_STEP_MS = 1000;
/** How far a bot's play may mislead: enough that results soon overrule it. */
const PLAY_DEVIATION = 0.1;

export const acrossCores =
  (subject: Bot): PlayBatch =>
  (opponent, seeds, label) =>
    runOnThreads(label, seeds.length, (jobs: Remote<Jobs>, index) =>
      jobs.playRatedRound(subject, opponent, seeds[index]),
    ).then(requireAll);

export async function rateBot(playBatch: PlayBatch, seed: string, batches = BATCHES): Promise<Skill> {
  const rounds: RatedRound[] = [];
  // Unlike a person's, a bot's silence is part of its play, so every result counts.
  const results: Pick<RatedRound, 'result'>[] = [];
  let standing: Skill = { evenMs: FIRST_STEP_MS, standardDeviation: 1, bursts: 0 };
  for (const [batch, size] of batches.entries()) {
    const opponent = { ...bot('paper'), stepMs: Math.round(standing.evenMs) };
    const seeds = Array.from({ length: size }, (_, index) => `${seed} ${results.length + index}`);
    const matches = await playBatch(
      opponent,
      seeds,
      `Batch ${batch + 1} of ${batches.length}, against paper@${opponent.stepMs}`,
    );
    const againstMs = evenDelayOf(opponent);
    results.push(
      ...matches.map((played) => ({ result: { score: pointsOf(played.rounds[0], 0), againstMs } })),
    );
    rounds.push(...rateFirstSeat(matches));
    if (rounds.length === 0)
      throw new InputError(
        `Too little play to rate: the bot made under ${MIN_CLEARS} clears in each of ${size} rounds`,
      );
    const guess = skillFromStats(sumStats(rounds));
    standing = afterResults(
      { ...guess, standardDeviation: Math.hypot(guess.standardDeviation, PLAY_DEVIATION, guess.bursts / 2) },
      results,
    );
  }
  return standing;
}
