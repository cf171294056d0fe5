import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { playRound } from '../match/duel';

const jobs = { playRound };
export type Jobs = typeof jobs;

if (parentPort !== null) expose(jobs, nodeEndpoint(parentPort));
