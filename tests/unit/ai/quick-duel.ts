import { createMaster } from '../../../src/core/ai/master/master';
import { planWith } from '../../../src/core/ai/plain-planners';
import { findBot } from '../../../src/core/ai/roster';
import { playRound, thinkBuiltIn } from '../../../src/core/match/duel';
import type { MatchSettings } from '../../../src/core/match/settings';

/** Unbundled, the search is several times slower, so whole rounds are played with a narrow beam. */
export const SMALL_BUDGET = { width: 100, horizon: 12 };

const master = createMaster(SMALL_BUDGET);

export const thinkQuickly = (question) =>
  findBot(question.name)?.planner === 'master'
    ? planWith(master, question.view, question.depth)
    : thinkBuiltIn(question);

export async function winnerOf(settings: MatchSettings, number: number): Promise<number | null> {
  return (await playRound(settings, number, thinkQuickly)).record.winner;
}
