import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import { type PuzzleTask, parOf, TWO_STAR_MARGIN } from '../../../core/puzzles/puzzle';
import { PUZZLES } from '../../../core/puzzles/shipped';
import { back, replace } from '../../platform/navigation/route-stack';
import type { RouteTo } from '../../platform/navigation/routes';
import { progress } from '../../platform/storage/progress';
import { Choices } from '../../ui/exercise/choices';
import type { Action } from '../../ui/exercise/exercise-controls';
import { ExerciseScreen } from '../../ui/exercise/exercise-screen';
import { openPuzzle, starsEarned } from './puzzle-session';
import { SolutionsScreen } from './solutions-screen';
import { Stars } from './stars';

const advise = (task: PuzzleTask): string =>
  task === 'five'
    ? 'Fill the line with one colour, with no smaller match on the way.'
    : `Make a match whose falling marbles match again: ${task} matches in a row.`;

function describeSolve(keysOverPar: number, hadHint: boolean): string {
  if (keysOverPar > 0) return `${counted(keysOverPar, 'key')} over par`;
  return hadHint ? 'In par, with a hint' : 'Perfect!';
}

export function PuzzleScreen({ route: { puzzle } }: { route: RouteTo<'puzzle'> }): JSX.Element {
  const [session] = useState(() => openPuzzle(puzzle));
  const [reviewing, setReviewing] = useState(false);
  const { keys, verdict } = session.state.value;

  const number = PUZZLES.indexOf(puzzle) + 1;
  const title = number > 0 ? `Puzzle ${number}` : 'Daily puzzle';
  if (reviewing) return <SolutionsScreen title={title} puzzle={puzzle} onBack={() => setReviewing(false)} />;

  const next = number > 0 ? PUZZLES.at(number) : undefined;
  const par = parOf(puzzle);
  const onward: Action = next
    ? { text: 'Next puzzle', icon: 'forward', run: () => replace({ name: 'puzzle', puzzle: next }) }
    : { text: 'Done', icon: 'check', run: back };
  const others: Action[] = [
    { text: 'Solutions', icon: 'eye', run: () => setReviewing(true) },
    // A copy is another exercise to the session, which then forgets the hint.
    { text: 'Again', icon: 'again', run: () => session.restart({ ...session.exercise }) },
  ];
  const solved = verdict?.missed === null && (
    <Choices unasked first={onward} others={others}>
      <Stars count={starsEarned(session, puzzle)} />
      <h2>{describeSolve(keys.length - par, session.wasHelped)}</h2>
    </Choices>
  );
  const best = (
    <p class="panel header-note">
      <span class="caption">Best</span> <Stars count={progress.value.puzzles[puzzle.id] ?? 0} />
    </p>
  );
  const scoring = (
    <p class="caption">
      Each step to another column is a key. Par earns three stars, or two with a hint. Up to{' '}
      {par + TWO_STAR_MARGIN} keys earn two.
    </p>
  );
  return (
    <ExerciseScreen
      {...{ session, title }}
      badge={best}
      text={advise(puzzle.task)}
      footer={scoring}
      choices={solved}
    />
  );
}
