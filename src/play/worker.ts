// All of the page's search runs here, off the frame.
import { expose } from 'comlink';
import { findRoute } from '../ai/hint';
import { playRound, thinkBuiltIn } from '../match/duel';
import { reviewRound } from '../replay/review';

const jobs = { think: thinkBuiltIn, findRoute, playRound, reviewRound };
export type Jobs = typeof jobs;

expose(jobs);
