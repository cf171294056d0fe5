import { DEFAULT_DEPTH, MAX_DEPTH } from '../ai/plan';
import { PLANNERS } from '../ai/planners';
import { plannerOf } from '../ai/roster';
import { solveShortest } from '../ai/shortest';
import { openingView } from '../ai/view';
import { playRound } from '../match/duel';
import type { Bot } from '../match/settings';
import { pointsOf } from '../rating/rated-round';
import type { Board } from '../rules/board';
import type { BoardResult, Trial, TrialResult } from './trials';

function search({ name, stepMs, depth = DEFAULT_DEPTH, weight }: Bot, board: Board): BoardResult {
  const fewest = solveShortest('exact', board, 3, MAX_DEPTH).keys?.length ?? null;
  if (fewest === null) return { kind: 'board', keys: null, fewest, nodes: 0 };
  const { keys, expanded } = PLANNERS[plannerOf(name)]({ ...openingView(board), stepMs }, depth, weight);
  return { kind: 'board', keys: keys?.length ?? null, fewest, nodes: expanded };
}

export async function runTrial(trial: Trial): Promise<TrialResult> {
  if (trial.kind === 'board') return search(trial.bot, trial.board);
  const { record, efforts } = await playRound(trial.settings, trial.number);
  return { kind: 'round', points: pointsOf(record, 0), ...efforts[0] };
}
