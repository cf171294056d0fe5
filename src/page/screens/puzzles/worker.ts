// The daily puzzle is generated here, off the page.
import { expose } from 'comlink';
import { generateDaily } from '../../../core/puzzles/generator';

const jobs = { generateDaily };
export type PuzzleJobs = typeof jobs;

expose(jobs);
