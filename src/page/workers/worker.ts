// All of the page's search runs here, off the frame. What needs `master`'s weights is loaded when first asked for.
import { expose } from 'comlink';
import { findRoute } from '../../core/ai/hint';
import { PLAIN_PLANNERS, planWith } from '../../core/ai/plain-planners';
import { plannerOf } from '../../core/ai/roster';
import type { BotView, Plan } from '../../core/ai/view';
import type { Lesson } from '../../core/coach/lessons';
import type { Question } from '../../core/match/bot-seat';
import { playSeated } from '../../core/match/play-seated';
import type { MatchRecord } from '../../core/match/record';
import { seatLocally } from '../../core/match/seating';
import type { MatchSettings } from '../../core/match/settings';

const trained = (): Promise<typeof import('./trained-jobs')> => import('./trained-jobs');

async function think({ name, view, depth }: Question): Promise<Plan> {
  const planner = plannerOf(name);
  return planner === 'master'
    ? (await trained()).plan(planner, view, depth)
    : planWith(PLAIN_PLANNERS[planner], view, depth);
}

const jobs = {
  think,
  findRoute,
  playRound: (settings: MatchSettings, number: number) => playSeated(settings, number, seatLocally(think)),
  findBestMove: async (view: BotView) => (await trained()).findBestMove(view),
  reviewRound: async (record: MatchRecord, roundIndex: number, report: (share: number) => void) =>
    (await trained()).reviewRound(record, roundIndex, report),
  gradeAnswer: async (lesson: Lesson, answer: string) => (await trained()).gradeAnswer(lesson, answer),
};
export type Jobs = typeof jobs;

expose(jobs);
