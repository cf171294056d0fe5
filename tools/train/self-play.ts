// Plays one training round, and turns its positions into samples by temporal-difference learning.

import { Beam } from '../../src/core/ai/master/beam';
import { Evaluator } from '../../src/core/ai/master/evaluator';
import type { Weights } from '../../src/core/ai/master/network';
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

/** The search's horizon is short, because many quick searches teach more than a few deep ones. */
const HORIZON = 4;
/** The lambda of TD(lambda): how far a target trusts what really followed, over the search's own estimate. */
const LAMBDA = 0.6;

interface Moment {
  view: BotView;
  evaluator: Evaluator;
  /** The position's worth in points, as the search estimated it. */
  worth: number;
}

export interface TrainingRound {
  won: boolean;
  samples: Float32Array;
}

/**
 * Plays a round in which each `master` seat uses `weights` and searches before every key. Those seats give the samples.
 */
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
  const counted = rewards.counterPoints(next.counter.value) - rewards.counterPoints(view.counter.value);
  return chain + counted - rewards.risk(countMarbles(next.board), next.tick - view.tick);
}

/**
 * The TD(lambda) target for each of a seat's positions: the points that it went on to earn. Winning or losing adds
 * nothing, as the last position simply keeps the search's estimate.
 */
function targetsOf(moments: readonly Moment[]): number[] {
  const targets = moments.map(({ worth }) => worth);
  for (let index = moments.length - 2; index >= 0; index--) {
    const [moment, { view: next }] = [moments[index], moments[index + 1]];
    const later = targets[index + 1] * moment.evaluator.rewards.discount(next.tick - moment.view.tick);
    targets[index] += LAMBDA * (pointsBetween(moment, next) + later - moment.worth);
  }
  return targets;
}

/**
 * Returns a copy of the state with some marbles at the ends of its columns hidden. Deep in a search, those ends are
 * marbles that have not been dealt yet, which no real board has. Learning from such copies teaches the network that an
 * unknown marble is worth an average one, and is not useless.
 */
function hideEnds(state: SearchState, stream: Stream): SearchState {
  const hidden = state.slice();
  const choices = 2 + drawBelow(stream, 4);
  // Random draws are slow, so one draw serves every stack: each stack takes one digit of it, in base `choices`.
  let digits = drawBelow(stream, choices ** HEAD);
  for (let stack = 0; stack < HEAD; stack++, digits = Math.floor(digits / choices)) {
    const size = stackSize(state[stack]);
    const shown = Math.max(0, size - (digits % choices));
    // A marble is three bits. Setting all three makes it inert, which is how the search marks an unknown marble.
    hidden[stack] |= (1 << (3 * size)) - (1 << (3 * shown));
  }
  return hidden;
}
