import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import type { PuzzleVerdict } from '../../../core/exercise/puzzle';
import { parOf, type Task, TWO_STAR_MARGIN } from '../../../core/puzzles/puzzle';
import { PUZZLES } from '../../../core/puzzles/shipped';
import { playJingle } from '../../platform/audio/sounds';
import { replace } from '../../platform/navigation/route-stack';
import type { RouteTo } from '../../platform/navigation/routes';
import { progress } from '../../platform/storage/progress';
import type { ExerciseState } from '../../ui/exercise/exercise-session';
import { KeyCaps } from '../../ui/marble';
import { Card, Screen } from '../../ui/screen';
import { PuzzleControls } from './puzzle-controls';
import { PuzzleLayout } from './puzzle-layout';
import { openPuzzle } from './puzzle-session';
import { SolutionsScreen } from './solutions-screen';
import { SolvedPanel } from './solved-panel';
import { Stars } from './stars';
import './puzzle-screen.css';

const KEYS_SHOWN = 16;

const advise = (task: Task): string =>
  task === 'five'
    ? 'Fill the line with one colour, with no smaller match on the way.'
    : `Make a match whose falling marbles match again: ${task} matches in a row.`;

function describeStatus(task: Task, { verdict, keys, links }: ExerciseState<PuzzleVerdict>): string {
  if (verdict === null) return advise(task);
  if (verdict === 'solved') return `Solved in ${counted(keys.length, 'key')}.`;
  if (task === 'five')
    return `That is only a ${links[0].run.size === 4 ? 'four' : 'three'}. Undo, and go round it.`;
  return `The chain stopped after ${counted(links.length, 'link')}. Undo, or restart.`;
}

export function PuzzleScreen({ route: { puzzle } }: { route: RouteTo<'puzzle'> }): JSX.Element {
  const showsMenu = useSignal(false);
  const [session] = useState(() =>
    openPuzzle(puzzle, () => {
      showsMenu.value = true;
    }),
  );
  const [reviewing, setReviewing] = useState(false);
  const state = session.state.value;
  const { keys, verdict } = state;
  useEffect(() => {
    if (verdict !== null) playJingle(verdict === 'solved' ? 'win' : 'danger');
  }, [verdict]);

  const number = PUZZLES.indexOf(puzzle) + 1;
  const title = number > 0 ? `Puzzle ${number}` : 'Daily puzzle';
  if (reviewing) return <SolutionsScreen title={title} puzzle={puzzle} onBack={() => setReviewing(false)} />;

  const next = number > 0 ? PUZZLES.at(number) : undefined;
  const par = parOf(puzzle);
  const best = (
    <p class="panel star-total">
      <span class="caption">Best</span> <Stars count={progress.value.puzzles[puzzle.id] ?? 0} />
    </p>
  );
  return (
    <Screen title={title} class="puzzle" actions={best}>
      <PuzzleLayout session={session}>
        <Card title={session.exercise.goal} class={`puzzle-goal ${verdict ?? ''}`}>
          <p class="key-count">
            <span class={`score ${keys.length > par ? 'problem' : ''}`}>{keys.length}</span>{' '}
            <span>of par {par}</span>
          </p>
          <p role="status">{describeStatus(puzzle.task, state)}</p>
          <div class="trail-of-keys">
            <KeyCaps keys={keys.slice(-KEYS_SHOWN)} />
          </div>
          <p class="caption">
            Every key counts, cursor moves too. Par earns three stars, and {par + TWO_STAR_MARGIN} keys two.
          </p>
        </Card>

        {verdict === 'solved' ? (
          <SolvedPanel
            puzzle={puzzle}
            keys={keys.length}
            onNext={next && (() => replace({ name: 'puzzle', puzzle: next }))}
            onReview={() => setReviewing(true)}
            onAgain={() => session.restart()}
          />
        ) : (
          <PuzzleControls session={session} showsMenu={showsMenu} />
        )}
      </PuzzleLayout>
    </Screen>
  );
}
