import { DEFAULT_DEPTH } from '../ai/plan';
import { PLANNERS } from '../ai/planners';
import { plannerOf } from '../ai/roster';
import { solveShortest } from '../ai/shortest';
import { openingView } from '../ai/view';
import { playRound } from '../match/duel';
import type { Bot } from '../match/settings';
import { pointsOf } from '../rating/rated-round';
import type { Board } from '../rules/board';
import type { BoardResult, Trial, TrialResult } from './trials';

function search(bots: readonly Bot[], board: Board): BoardResult[] {
  const fewest = solveShortest('exact', board, 3, DEFAULT_DEPTH).keys?.length ?? null;
  return bots.map(({ name, stepMs, depth = DEFAULT_DEPTH, weight }) => {
    // A board with no run in reach is left out. Its searches would hit their node limits, and swamp the mean.
    if (fewest === null) return { kind: 'board', keys: null, fewest, nodes: 0 };
    const { keys, expanded } = PLANNERS[plannerOf(name)]({ ...openingView(board), stepMs }, depth, weight);
    return { kind: 'board', keys: keys?.length ?? null, fewest, nodes: expanded };
  });
}

/** Runs a trial, and returns a result for each value that it covers. */
export async function runTrial(trial: Trial): Promise<TrialResult[]> {
  if (trial.kind === 'board') return search(trial.bots, trial.board);
  const { record, efforts } = await playRound(trial.settings, trial.number);
  return [{ kind: 'round', points: pointsOf(record, 0), ...efforts[0] }];
}
