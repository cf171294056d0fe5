// The lab's searches run here, off the page.
import { expose } from 'comlink';
import { growTree, solveOnBench } from './core/bench-search';
import type { Hint, Move, Setup } from './core/classic';
import { CLASSICS, type ClassicName } from './core/classics';
import type { Trace } from './core/trace';

const jobs = {
  solveOnBench,
  growTree,
  hint: (name: ClassicName, setup: Setup, moves: Move[]): Hint => CLASSICS[name].hint(setup, moves),
  solveClassic: (name: ClassicName, setup: Setup): Trace[] => CLASSICS[name].solve(setup),
};
export type LabJobs = typeof jobs;

expose(jobs);
