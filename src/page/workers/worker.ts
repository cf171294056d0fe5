// All of the page's search runs here, off the frame.
import { expose } from 'comlink';
import { findRoute } from '../../core/ai/hint';
import { playRound, thinkBuiltIn } from '../../core/match/duel';
import { reviewRound } from '../../core/replay/review';

const jobs = { think: thinkBuiltIn, findRoute, playRound, reviewRound };
export type Jobs = typeof jobs;

expose(jobs);
