// The game's web worker, which keeps searches off the main thread. The jobs that need `master`'s weights are loaded
// when one is first asked for.

import { expose } from 'comlink';
import { PLAIN_PLANNERS, planWith } from '../../../core/ai/plain-planners';
import { plannerOf } from '../../../core/ai/roster';
import { findRoute } from '../../../core/ai/shortest';
import type { BotView, Plan } from '../../../core/ai/view';
import type { Question } from '../../../core/match/bot-seat';
import type { MatchRecord } from '../../../core/match/record';
import { reportOn } from '../../../core/replay/report';
import type { Trial } from '../../../core/sweep/trials';

const trained = (): Promise<typeof import('./trained-jobs')> => import('./trained-jobs');

async function think({ name, view, depth, heuristic }: Question): Promise<Plan> {
  const planner = plannerOf(name);
  return planner === 'master'
    ? (await trained()).plan(planner, view, depth)
    : planWith(PLAIN_PLANNERS[planner], view, depth, heuristic);
}

const jobs = {
  think,
  findRoute,
  reportOn,
  runTrial: async (trial: Trial) => (await trained()).runTrial(trial),
  findBestMove: async (view: BotView) => (await trained()).findBestMove(view),
  reviewRound: async (record: MatchRecord, roundIndex: number, report?: (share: number) => void) =>
    (await trained()).reviewRound(record, roundIndex, report),
};
export type Jobs = typeof jobs;

expose(jobs);
