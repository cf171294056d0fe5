// The lab's web worker, which keeps its searches off the main thread.
import { expose } from 'comlink';
import type { Formula } from '../../../core/ai/heuristic/language';
import type { Hint, Move, Setup } from '../../../core/classics/classic';
import { CLASSICS, type ClassicName } from '../../../core/classics/classics';
import type { Trace } from '../../../core/classics/trace';
import { growTree, solveOnBench } from '../../../core/lab/bench-search';
import { type Score, scoreFormula, type Unscored } from '../../../core/lab/score';
import { solvableBoards } from '../../../core/sweep/board-sets';

const jobs = {
  solveOnBench,
  growTree,
  score: (formula: Formula): Score | Unscored => scoreFormula(formula, solvableBoards()),
  hint: (name: ClassicName, setup: Setup, moves: Move[]): Hint => CLASSICS[name].hint(setup, moves),
  solveClassic: (name: ClassicName, setup: Setup): Trace[] => CLASSICS[name].solve(setup),
};
export type LabJobs = typeof jobs;

expose(jobs);
