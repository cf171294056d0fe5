import type { JSX } from 'preact';
import { MAX_STARS, type Puzzle } from '../../../core/puzzles/puzzle';
import { GRADES, PUZZLES } from '../../../core/puzzles/shipped';
import { push } from '../../platform/navigation/route-stack';
import { progress } from '../../platform/storage/progress';
import { Button } from '../../ui/button';
import { MarbleIcon } from '../../ui/marble';
import { Stars } from './stars';

const GRADE_MARBLES = ['G', 'B', 'O', 'R'] as const;

const starsOf = ({ id }: Puzzle): number => Math.min(MAX_STARS, progress.value.puzzles[id] ?? 0);

const tally = (puzzles: Puzzle[]): string =>
  `${puzzles.reduce((sum, puzzle) => sum + starsOf(puzzle), 0)} of ${puzzles.length * MAX_STARS} stars`;

export const firstUnsolved = (): Puzzle | undefined => PUZZLES.find((puzzle) => starsOf(puzzle) === 0);

const onOpen = (puzzle: Puzzle): void => push({ name: 'puzzle', puzzle });

/** The four grades. `first` is the puzzle that takes the focus. */
export function PuzzleList({ first }: { first?: Puzzle }): JSX.Element {
  return (
    <>
      <h2 class="learn-heading">
        Puzzles <span class="panel accent header-note">{tally(PUZZLES)}</span>
      </h2>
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
