// The checks behind the benchmark's coach section. Each plays and reviews one round, in a worker thread.

import type { Cause } from '../../src/core/coach/causes';
import type { Lesson } from '../../src/core/coach/lessons';
import { reviewRound } from '../../src/core/coach/review';
import { Attempt } from '../../src/core/exercise/attempt';
import { playRound } from '../../src/core/match/duel';
import { createRecord } from '../../src/core/match/record';
import type { MatchSettings } from '../../src/core/match/settings';
import type { Key } from '../../src/core/rules/board';
import { createStream } from '../../src/core/rules/random';
import type { Ruleset } from '../../src/core/rules/ruleset';
import { ticksToMs } from '../../src/core/rules/timing';
import { drawUniform } from '../simulation/random';
import type { StandIn } from '../simulation/stand-in';
import { playStandIns } from '../simulation/stand-in-rounds';

const DEALS = ['first', 'second', 'third'];

/**
 * Whether a lesson's better keys give the outcome that it promises. They are played tick by tick under several seeds,
 * which is independent of the way the coach checked them.
 */
export function doesWhatItSays({ view, better, outcome }: Lesson): boolean {
  return DEALS.every((seed) => {
    const attempt = new Attempt({ position: view, countsKeys: true }, seed);
    for (const key of better) attempt.press(key as Key);
    while (!attempt.isStill) attempt.wait();
    // A key that was blocked, or that came after the first run, is missing from the attempt.
    if (attempt.keys !== better) return false;
    const promised = attempt.links.slice(0, outcome.links);
    const sent = promised.reduce((sum, match) => sum + match.sent + match.stones, 0);
    return (
      promised.length === outcome.links && promised[0].run.size === outcome.size && sent === outcome.sent
    );
  });
}

export interface ReviewCheck {
  /** For each of the coach's suggestions, whether it did what it promised. */
  kept: boolean[];
  accuracies: number[];
  roundMs: number;
  reviewMs: number;
}

export async function checkReview(settings: MatchSettings): Promise<ReviewCheck> {
  const { record } = await playRound(settings, 1);
  const start = performance.now();
  const { seats } = reviewRound(createRecord(settings, [record]), 0);
  return {
    reviewMs: performance.now() - start,
    roundMs: ticksToMs(record.ticks),
    kept: seats.flatMap(({ lessons }) => lessons.map(doesWhatItSays)),
    accuracies: seats.map(({ accuracy }) => accuracy),
  };
}

/** Each function gives a sound player one weakness. `amount`, from 0 to 1, is how severe the weakness is. */
const WEAKNESSES = {
  'slow-look': (sound, amount) => ({
    ...sound,
    pauseMs: Math.round(sound.pauseMs + (2 + 5 * amount) * sound.stepMs),
  }),
  'wasted-keys': (sound, amount) => ({ ...sound, wrongKeys: 0.2 + 0.2 * amount }),
  'no-chains': (sound) => ({ ...sound, style: 'exact' }),
} satisfies Partial<Record<Cause, (sound: StandIn, amount: number) => StandIn>>;

export type Weakness = keyof typeof WEAKNESSES;
export const WEAKNESS_NAMES = Object.keys(WEAKNESSES) as Weakness[];

/**
 * Plays a stand-in that has the weakness against the same stand-in without it. Returns the cause of the loss that the
 * coach names, or null if the weakened stand-in did not lose.
 */
export async function checkWeakness(
  weakness: Weakness,
  ruleset: Ruleset,
  seed: string,
): Promise<Cause | null> {
  const stream = createStream('weakness', seed);
  const styles =
    weakness === 'no-chains'
      ? (['chains', 'bursts'] as const)
      : (['paper', 'exact', 'chains', 'bursts'] as const);
  const sound: StandIn = {
    kind: 'stand-in',
    style: styles[Math.floor(styles.length * drawUniform(stream))],
    stepMs: Math.round(200 + 300 * drawUniform(stream)),
    pauseMs: Math.round(1000 * drawUniform(stream)),
    unevenness: 0.5 * drawUniform(stream),
    wrongKeys: 0.04 * drawUniform(stream),
  };
  const record = await playStandIns([WEAKNESSES[weakness](sound, drawUniform(stream)), sound], ruleset, seed);
  return record.rounds[0].winner === 2 ? reviewRound(record, 0).seats[0].cause : null;
}
