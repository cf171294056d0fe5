import { createMaster } from '../../../src/core/ai/master/master';
import { planWith } from '../../../src/core/ai/plain-planners';
import { findBot } from '../../../src/core/ai/roster';
import { thinkBuiltIn } from '../../../src/core/match/duel';

/** Unbundled, the search is several times slower, so whole rounds are played with a narrow beam. */
export const SMALL_BUDGET = { width: 100, horizon: 12 };

const master = createMaster(SMALL_BUDGET);

export const thinkNarrowly = (question) =>
  findBot(question.name)?.planner === 'master'
    ? planWith(master, question.view, question.depth)
    : thinkBuiltIn(question);
