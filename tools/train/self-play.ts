// One round of practice, and the samples that it yields by temporal differences.

import { Beam } from '../../src/core/ai/master/beam';
import { Evaluator } from '../../src/core/ai/master/evaluator';
import type { Weights } from '../../src/core/ai/master/network';
import { counterPoints } from '../../src/core/ai/master/rewards';
import type { SearchState } from '../../src/core/ai/master/search-state';
import { HEAD } from '../../src/core/ai/packed-board';
import { stackSize } from '../../src/core/ai/packed-chain';
import { findBot } from '../../src/core/ai/roster';
import type { BotView } from '../../src/core/ai/view';
import { playRound, thinkBuiltIn } from '../../src/core/match/duel';
import type { MatchSettings } from '../../src/core/match/settings';
import { countMarbles } from '../../src/core/rules/board';
import { createStream, drawBelow, type Stream } from '../../src/core/rules/random';
import { SAMPLE_SIZE } from './learner';

/** Many quick searches teach more than a few deep ones. */
const HORIZON = 4;
/** The lambda of TD(lambda): how far a target trusts what really followed, over the search's own estimate. */
const TRUST = 0.6;

interface Moment {
  view: BotView;
  evaluator: Evaluator;
  /** As the search estimated it. */
  worth: number;
}

export interface TrainingRound {
  won: boolean;
  samples: Float32Array;
}

/** Every `master` in the round plays by `weights`, searches before each key, and is learned from. */
export async function playTrainingRound(
  weights: Weights,
  width: number,
  settings: MatchSettings,
  number: number,
): Promise<TrainingRound> {
  const beam = new Beam({ width, horizon: HORIZON });
  const seats: Moment[][] = [[], []];
  const { record } = await playRound(settings, number, (question) => {
    const { name, seat, view } = question;
    if (findBot(name)?.planner !== 'master') return thinkBuiltIn(question);
    const evaluator = new Evaluator(view, weights);
    const { keys, worth } = beam.follow(evaluator, '');
    seats[seat].push({ view, evaluator, worth });
    return { keys: keys[0], expanded: beam.expanded };
  });
  const targets = seats.flatMap(targetsOf);
  const stream = createStream('hidden', number, settings.seed);
  const samples = new Float32Array(2 * targets.length * SAMPLE_SIZE);
  seats.flat().forEach(({ evaluator }, moment) => {
    [evaluator.start, hideEnds(evaluator.start, stream)].forEach((state, copy) => {
      const sample = samples.subarray((2 * moment + copy) * SAMPLE_SIZE);
      evaluator.describe(state, sample);
      sample[SAMPLE_SIZE - 1] = targets[moment];
    });
  });
  return { won: record.winner === 1, samples };
}

function pointsBetween({ view, evaluator: { rewards } }: Moment, next: BotView): number {
  const opponentLoad = countMarbles(view.opponent.board) + view.opponent.incoming;
  const chain = rewards.chainPoints(next.cleared - view.cleared, next.sent - view.sent, opponentLoad);
  const counted = counterPoints(next.counter.value) - counterPoints(view.counter.value);
  return chain + counted - rewards.risk(countMarbles(next.board), next.tick - view.tick);
}

/** The points that each of a seat's boards went on to earn. The end of the round only cuts the count short. */
function targetsOf(moments: readonly Moment[]): number[] {
  const targets = moments.map(({ worth }) => worth);
  for (let index = moments.length - 2; index >= 0; index--) {
    const [moment, { view: next }] = [moments[index], moments[index + 1]];
    const later = targets[index + 1] * moment.evaluator.rewards.discount(next.tick - moment.view.tick);
    targets[index] += TRUST * (pointsBetween(moment, next) + later - moment.worth);
  }
  return targets;
}

/**
 * Deep in a search the ends of the columns are marbles not dealt yet, which no real board has. Learning from a
 * copy with some ends hidden teaches that they are worth an average marble, and not a dead one.
 */
function hideEnds(state: SearchState, stream: Stream): SearchState {
  const hidden = state.slice();
  const choices = 2 + drawBelow(stream, 4);
  // Draws are slow, so one serves every stack, a digit each.
  let digits = drawBelow(stream, choices ** HEAD);
  for (let stack = 0; stack < HEAD; stack++, digits = Math.floor(digits / choices)) {
    const size = stackSize(state[stack]);
    const shown = Math.max(0, size - (digits % choices));
    // An inert marble's three bits are all set.
    hidden[stack] |= (1 << (3 * size)) - (1 << (3 * shown));
  }
  return hidden;
}
