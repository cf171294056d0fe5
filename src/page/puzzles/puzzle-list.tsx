import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { describeTask, MAX_STARS, type Puzzle, parOf } from '../../core/puzzles/puzzle';
import { GRADES, PUZZLES } from '../../core/puzzles/shipped';
import { Button } from '../components/button';
import { Icon } from '../components/icon';
import { MarbleIcon } from '../components/marble';
import { Screen } from '../components/screen';
import { Waiting } from '../components/waiting';
import { progress } from '../storage/progress';
import type { Job } from '../workers/use-job';
import { Stars } from './stars';

const GRADE_MARBLES = ['G', 'B', 'O', 'R'] as const;

const starsOf = ({ id }: Puzzle): number => Math.min(MAX_STARS, progress.value.puzzles[id] ?? 0);

const tally = (puzzles: Puzzle[]): string =>
  `${puzzles.reduce((sum, puzzle) => sum + starsOf(puzzle), 0)} of ${puzzles.length * MAX_STARS} stars`;

interface Props {
  date: string;
  daily: Job<Puzzle>;
  /** The puzzle that was open before, which takes the focus. */
  last: Puzzle | null;
  onOpen(puzzle: Puzzle): void;
}

export function PuzzleList({ date, daily, last, onOpen }: Props): JSX.Element {
  const first = last ?? PUZZLES.find((puzzle) => starsOf(puzzle) === 0);
  const today = daily.result;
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
