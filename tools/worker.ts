// The jobs that the tools' worker threads run.

import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { playRatedRound } from '../src/cli/rate/rated-rounds';
import { playRound } from '../src/core/match/duel';
import { runTrial } from '../src/core/sweep/run-trial';
import { checkReview, checkWeakness, countLosersLessons, secondLinksIn } from './benchmark/coach-checks';
import { checkMatchmaking } from './benchmark/matchmaking';
import { endureRound, replayMatch } from './benchmark/random-matches';
import { measureShape } from './benchmark/round-shape';
import { sampleRound } from './calibrate/chances';
import { climbStaircase } from './calibrate/staircase';
import { checkOnlineMatch } from './simulation/online/bad-network-match';
import { checkRoomLife } from './simulation/online/room-life';
import { playAgainstBot } from './simulation/stand-in-rounds';
import { playTrainingRound } from './train/self-play';

const jobs = {
  playRound,
  playRatedRound,
  playAgainstBot,
  measureShape,
  runTrial,
  playTrainingRound,
  endureRound,
  replayMatch,
  climbStaircase,
  checkMatchmaking,
  checkOnlineMatch,
  checkRoomLife,
  checkReview,
  checkWeakness,
  countLosersLessons,
  secondLinksIn,
  sampleRound,
};
export type ToolJobs = typeof jobs;

if (parentPort !== null) expose(jobs, nodeEndpoint(parentPort));
