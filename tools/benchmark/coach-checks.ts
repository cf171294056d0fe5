// The checks behind the benchmark's coach section. Each plays and reviews one round, in a worker thread.

import type { Cause } from '../../src/core/coach/causes';
import { reviewRound } from '../../src/core/coach/review';
import type { Shape } from '../../src/core/coach/shapes';
import { traceChain } from '../../src/core/coach/trace';
import { playRound } from '../../src/core/match/duel';
import { createRecord } from '../../src/core/match/record';
import type { MatchSettings } from '../../src/core/match/settings';
import { Playback } from '../../src/core/replay/playback';
import { createStream } from '../../src/core/rules/random';
import type { Ruleset } from '../../src/core/rules/ruleset';
import { ticksToMs } from '../../src/core/rules/timing';
import { drawUniform } from '../simulation/random';
import { drawStandIns, type StandIn } from '../simulation/stand-in';
import { playStandIns } from '../simulation/stand-in-rounds';
import { checkLesson, type LessonCheck } from './lesson-checks';

export interface ReviewCheck {
  lessons: LessonCheck[];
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
    lessons: seats.flatMap(({ lessons }) => lessons.map(checkLesson)),
    accuracies: seats.map(({ accuracy }) => accuracy),
  };
}

/** The stand-ins' even delays lie between these. */
const EVEN_MS = { fastest: 250, slowest: 1500 };

/** Plays two stand-ins of about the same strength, and returns how many lessons the loser gets, or null after a draw. */
export async function countLosersLessons(
  ruleset: Ruleset,
  index: number,
  rounds: number,
): Promise<number | null> {
  const cast = drawStandIns('bench lessons', rounds + 1, EVEN_MS.fastest, EVEN_MS.slowest);
  const { loser, seats } = reviewRound(
    await playStandIns([cast[index], cast[index + 1]], ruleset, `bench ${index}`),
    0,
  );
  return loser === null ? null : seats[loser].lessons.length;
}

/** The shape of each second link that the first seat makes in a round. It is null for one that has no name. */
export async function secondLinksIn(settings: MatchSettings): Promise<(Shape | null)[]> {
  const playback = Playback.of(createRecord(settings, [(await playRound(settings, 1)).record]), 0);
  const shapes: (Shape | null)[] = [];
  while (!playback.ended) {
    const [side] = playback.round.sides;
    const isRemoving = side.clearing?.link === 1 && side.clearing.until === playback.round.tick;
    const shape = isRemoving ? traceChain(side, '').at(1)?.shape : null;
    if (playback.step().some((event) => event.type === 'run' && event.seat === 0 && event.link === 2))
      shapes.push(shape ?? null);
  }
  return shapes;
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
