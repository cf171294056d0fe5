import type { Remote } from 'comlink';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { describeTask, MAX_STARS, type Puzzle, parOf } from '../../../core/puzzles/puzzle';
import { GRADES, PUZZLES } from '../../../core/puzzles/shipped';
import { useToday } from '../../platform/calendar';
import { cameBackFrom, push } from '../../platform/navigation/route-stack';
import { progress } from '../../platform/storage/progress';
import { useJob } from '../../platform/workers/use-job';
import { webWorker } from '../../platform/workers/web-worker';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { MarbleIcon } from '../../ui/marble';
import { Screen } from '../../ui/screen';
import { Waiting } from '../../ui/waiting';
import { Stars } from './stars';
import type { PuzzleJobs } from './worker';
import './puzzle-list-screen.css';

const GRADE_MARBLES = ['G', 'B', 'O', 'R'] as const;

const starsOf = ({ id }: Puzzle): number => Math.min(MAX_STARS, progress.value.puzzles[id] ?? 0);

const tally = (puzzles: Puzzle[]): string =>
  `${puzzles.reduce((sum, puzzle) => sum + starsOf(puzzle), 0)} of ${puzzles.length * MAX_STARS} stars`;

const puzzleWorker = webWorker(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

const onOpen = (puzzle: Puzzle): void => push({ name: 'puzzle', puzzle });

/** The daily puzzle is kept once it has been generated, so that a player who comes back finds its button at once. */
let latestDaily: Puzzle | null = null;

export function PuzzleListScreen(): JSX.Element {
  const date = useToday();
  const id = `daily-${date}`;
  const known = latestDaily?.id === id ? latestDaily : null;
  const daily = useJob(puzzleWorker, known ? null : id, (jobs: Remote<PuzzleJobs>) => jobs.generateDaily(id));
  const today = known ?? daily.result;
  latestDaily = today;
  const left = cameBackFrom();
  const first = left?.name === 'puzzle' ? left.puzzle : PUZZLES.find((puzzle) => starsOf(puzzle) === 0);
  useEffect(() => {
    document.activeElement?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <Screen title="Puzzles" actions={<p class="panel accent star-total">{tally(PUZZLES)}</p>}>
      <section class="card daily">
        <Icon name="calendar" />
        <div>
          <h2>Daily puzzle</h2>
          <p class="caption">
            {date} {today && `· ${describeTask(today.task)} in ${parOf(today)} keys`}
          </p>
        </div>
        {today ? (
          <>
            <Stars count={starsOf(today)} />
            <Button class="primary" icon="play" first={first === today} onClick={() => onOpen(today)}>
              Play today’s
            </Button>
          </>
        ) : (
          <Waiting job={daily} />
        )}
      </section>
      <div class="columns">
        {GRADES.map(({ name, puzzles }, grade) => (
          <section key={name} class="card grade">
            <h2>
              <MarbleIcon marble={GRADE_MARBLES[grade]} /> {name}{' '}
              <span class="caption">{tally(puzzles)}</span>
            </h2>
            <div class="tiles">
              {puzzles.map((puzzle) => (
                <Button
                  key={puzzle.id}
                  class={starsOf(puzzle) > 0 ? 'strong' : ''}
                  first={puzzle === first}
                  onClick={() => onOpen(puzzle)}
                >
                  <strong>{PUZZLES.indexOf(puzzle) + 1}</strong>{' '}
                  <span class="task">{puzzle.task === 'five' ? 'five' : `chain ${puzzle.task}`}</span>{' '}
                  <Stars count={starsOf(puzzle)} />
                </Button>
              ))}
            </div>
          </section>
        ))}
      </div>
    </Screen>
  );
}
