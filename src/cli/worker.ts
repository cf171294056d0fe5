import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { reviewRound } from '../core/coach/review';
import { playRound } from '../core/match/duel';
import { runTrial } from '../core/sweep/run-trial';
import { tryMatching } from './bench/matching';
import { tryOnline } from './bench/online/trial';
import { endureRound, replayMatch } from './bench/trials';
import { sampleRound } from './coach/chances';
import { tryReview, tryWeakness } from './coach/trials';
import { playBout } from './rating/bout';
import { climbStaircase } from './rating/staircase';
import { practise } from './tune/practice';

const jobs = {
  playRound,
  runTrial,
  practise,
  endureRound,
  replayMatch,
  playBout,
  climbStaircase,
  tryMatching,
  tryOnline,
  reviewRound,
  tryReview,
  tryWeakness,
  sampleRound,
};
export type Jobs = typeof jobs;

if (parentPort !== null) expose(jobs, nodeEndpoint(parentPort));
