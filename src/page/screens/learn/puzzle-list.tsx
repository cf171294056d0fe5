import type { Remote } from 'comlink';
import type { JSX } from 'preact';
import { describeTask } from '../../../core/exercise/words';
import { MAX_STARS, type Puzzle, parOf, taskOf } from '../../../core/puzzles/puzzle';
import { GRADES, PUZZLES } from '../../../core/puzzles/shipped';
import { useToday } from '../../platform/calendar';
import { push } from '../../platform/navigation/route-stack';
import { progress } from '../../platform/storage/progress';
import { useJob } from '../../platform/workers/use-job';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { MarbleIcon } from '../../ui/marble';
import { Waiting } from '../../ui/waiting';
import { learnWorker } from './learn-worker';
import { Stars } from './stars';
import type { LearnJobs } from './worker';

const GRADE_MARBLES = ['G', 'B', 'O', 'R'] as const;

const starsOf = ({ id }: Puzzle): number => Math.min(MAX_STARS, progress.value.puzzles[id] ?? 0);

const tally = (puzzles: Puzzle[]): string =>
  `${puzzles.reduce((sum, puzzle) => sum + starsOf(puzzle), 0)} of ${puzzles.length * MAX_STARS} stars`;

export const firstUnsolved = (): Puzzle | undefined => PUZZLES.find((puzzle) => starsOf(puzzle) === 0);

const onOpen = (puzzle: Puzzle): void => push({ name: 'puzzle', puzzle });

/** The daily puzzle is kept once it has been generated, so that a player who comes back finds its button at once. */
let latestDaily: Puzzle | null = null;

/** The daily puzzle and the four grades. `first` is the puzzle that takes the focus. */
export function PuzzleList({ first }: { first?: Puzzle }): JSX.Element {
  const date = useToday();
  const id = `daily-${date}`;
  const known = latestDaily?.id === id ? latestDaily : null;
  const daily = useJob(learnWorker, known ? null : id, (jobs: Remote<LearnJobs>) => jobs.generateDaily(id));
  const today = known ?? daily.result;
  latestDaily = today;
  return (
    <>
      <h2 class="learn-heading">
        Puzzles <span class="panel accent header-note">{tally(PUZZLES)}</span>
      </h2>
      <section class="card learn-offer daily">
        <Icon name="calendar" />
        <div>
          <h2>Daily puzzle</h2>
          <p class="caption">
            {date} {today && `· ${describeTask(taskOf(today))} in ${parOf(today)} keys`}
          </p>
        </div>
        {today ? (
          <>
            <Stars count={starsOf(today)} />
            <Button class="strong" icon="play" first={first === today} onClick={() => onOpen(today)}>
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
    </>
  );
}
