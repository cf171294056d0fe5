import type { Remote } from 'comlink';
import type { JSX } from 'preact';
import { dailyPuzzleId } from '../../../core/puzzles/puzzle';
import type { RouteTo } from '../../platform/navigation/routes';
import { useJob } from '../../platform/workers/use-job';
import { Card, Screen } from '../../ui/screen';
import { Waiting } from '../../ui/waiting';
import { learnWorker } from './learn-worker';
import { PuzzleScreen } from './puzzle-screen';
import type { LearnJobs } from './worker';

/** The puzzle is generated from its date, so the player may have to wait a moment for it. */
export function DailyPuzzleScreen({ route }: { route: RouteTo<'daily-puzzle'> }): JSX.Element {
  const id = dailyPuzzleId(route.date);
  const job = useJob(learnWorker, id, (jobs: Remote<LearnJobs>) => jobs.generateDaily(id));
  if (job.result !== null) return <PuzzleScreen route={{ name: 'puzzle', puzzle: job.result }} />;
  return (
    <Screen title="Daily puzzle" class="narrow">
      <Card>
        <Waiting job={job} />
      </Card>
    </Screen>
  );
}
