import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { createMaster, MASTER_BUDGET } from '../core/ai/master/master';
import type { Weights } from '../core/ai/master/weights';
import { planWith } from '../core/ai/planners';
import { findBot } from '../core/ai/roster';
import { playRound, thinkBuiltIn } from '../core/match/duel';
import type { MatchSettings } from '../core/match/settings';
import { tryMatching } from './bench/matching';
import { endureRound, replayMatch } from './bench/trials';
import { playBout } from './rating/bout';
import { climbStaircase } from './rating/staircase';

/** Whether a `master` with these weights wins a round from the first seat. Any other keeps the built-in ones. */
async function winsWith(
  weights: Weights,
  width: number,
  settings: MatchSettings,
  number: number,
): Promise<boolean> {
  const budget = { ...MASTER_BUDGET, width };
  const masters = [createMaster(budget, weights), createMaster(budget)];
  const { record } = await playRound(settings, number, (question) =>
    findBot(question.name)?.planner === 'master'
      ? planWith(masters[question.seat], question.view, question.depth)
      : thinkBuiltIn(question),
  );
  return record.winner === 1;
}

const jobs = { playRound, winsWith, endureRound, replayMatch, playBout, climbStaircase, tryMatching };
export type Jobs = typeof jobs;

if (parentPort !== null) expose(jobs, nodeEndpoint(parentPort));
