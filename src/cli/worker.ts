// The jobs that the worker threads of `marbles` run.

import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { reviewRound } from '../core/coach/review';
import { playRound } from '../core/match/duel';
import { runTrial } from '../core/sweep/run-trial';
import { playRatedRound } from './rate/rated-rounds';

const jobs = { playRound, runTrial, playRatedRound, reviewRound };
export type Jobs = typeof jobs;

if (parentPort !== null) expose(jobs, nodeEndpoint(parentPort));
