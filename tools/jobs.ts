import type { Remote } from 'comlink';
import { requireAll, runOnThreads } from '../src/cli/threads';
import type { PlayedRound } from '../src/core/match/play-with-sources';
import type { MatchSettings } from '../src/core/match/settings';
import type { ToolJobs } from './worker';

/** Runs jobs 0 to `count` - 1 across the machine's cores, and returns all of their results in order. */
export const runJobs = <Result>(
  label: string,
  count: number,
  job: (jobs: Remote<ToolJobs>, index: number) => Promise<Result>,
  threads?: number,
): Promise<Result[]> => runOnThreads(label, count, job, { threads }).then(requireAll);

/** Plays rounds 1 to `rounds` between built-in bots. */
export const playSeries = (label: string, settings: MatchSettings, rounds: number): Promise<PlayedRound[]> =>
  runJobs(label, rounds, (jobs, index) => jobs.playRound(settings, index + 1));
