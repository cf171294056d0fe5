import { DEFAULT_DEPTH } from '../ai/plan';
import { PLANNERS } from '../ai/planners';
import { findBot } from '../ai/roster';
import { solveShortest } from '../ai/shortest';
import { heuristicOf } from '../ai/tuning';
import { openingView } from '../ai/view';
import { InputError } from '../common/input-error';
import type { Think } from '../match/bot-seat';
import { playRound, thinkBuiltIn } from '../match/duel';
import type { Bot } from '../match/settings';
import { pointsOf } from '../rating/rated-round';
import { type Board, copyBoard, type Key, pitchLine, pressKey } from '../rules/board';
import { findRun } from '../rules/run';
import { msToTicks } from '../rules/timing';
import type { BoardResult, Trial, TrialResult } from './trials';

/**
 * How many keys an outside bot presses to make a run, or null if it makes none within its depth cap. It may answer with
 * a few keys at a time, so it is asked again when they are spent or one is blocked, as in a round.
 */
async function keysToRun(bot: Bot, start: Board, think: Think): Promise<number | null> {
  const { name, stepMs, depth = DEFAULT_DEPTH } = bot;
  const board = copyBoard(start);
  let planned: Key[] = [];
  for (let pressed = 0; pressed < depth; pressed++) {
    if (planned.length === 0) {
      const view = { ...openingView(board), stepMs, tick: pressed * msToTicks(stepMs) };
      planned = Array.from((await think({ name, seat: 0, view, depth })).keys) as Key[];
    }
    const key = planned.shift();
    if (key === undefined) return null;
    if (!pressKey(board, key)) planned = [];
    if (findRun(pitchLine(board)) !== null) return pressed + 1;
  }
  return null;
}

async function search(bot: Bot, board: Board, think: Think): Promise<Pick<BoardResult, 'keys' | 'nodes'>> {
  const { name, stepMs, depth = DEFAULT_DEPTH } = bot;
  const planner = findBot(name)?.planner;
  if (planner === undefined) return { keys: await keysToRun(bot, board, think), nodes: null };
  const view = { ...openingView(board), stepMs };
  const { keys, expanded, fault } = PLANNERS[planner](view, depth, heuristicOf(bot));
  if (fault !== undefined) throw new InputError(fault);
  return { keys: keys?.length ?? null, nodes: expanded };
}

async function searchWithEach(bots: readonly Bot[], board: Board, think: Think): Promise<BoardResult[]> {
  const fewest = solveShortest('exact', board, 3, DEFAULT_DEPTH).keys?.length ?? null;
  const results: BoardResult[] = [];
  for (const bot of bots) {
    // A board with no run in reach is left out. Its searches would hit their node limits, and swamp the mean.
    const found = fewest === null ? { keys: null, nodes: null } : await search(bot, board, think);
    results.push({ kind: 'board', fewest, ...found });
  }
  return results;
}

/** Runs a trial, and returns a result for each point that it covers. `think` is needed only for an outside bot. */
export async function runTrial(trial: Trial, think: Think = thinkBuiltIn): Promise<TrialResult[]> {
  if (trial.kind === 'board') return searchWithEach(trial.bots, trial.board, think);
  const { record, efforts } = await playRound(trial.settings, trial.number, think);
  const [own, rival] = efforts;
  return [{ kind: 'round', points: pointsOf(record, 0), ...own, fault: own.fault ?? rival.fault }];
}
