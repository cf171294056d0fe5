import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import { puzzleExercise } from '../../../core/exercise/puzzle';
import { describeTask, type Puzzle, parOf } from '../../../core/puzzles/puzzle';
import { LEAVE_TO_MENUS } from '../../platform/input/command-router';
import { Button } from '../../ui/button';
import { ExerciseSession } from '../../ui/exercise/exercise-session';
import { KeyCaps } from '../../ui/marble';
import { Card, Screen } from '../../ui/screen';
import { StepPlayer } from '../../ui/step-player';
import { PuzzleLayout } from './puzzle-layout';
import { CHAIN_SPEED } from './puzzle-session';

interface Props {
  title: string;
  puzzle: Puzzle;

  onBack(): void;
}

export function SolutionsScreen({ title, puzzle, onBack }: Props): JSX.Element {
  const { task, solutions } = puzzle;
  const [{ keys, step }, setPlace] = useState({ keys: solutions[0], step: 0 });
  const [session] = useState(
    () => new ExerciseSession(puzzleExercise(puzzle), { speed: CHAIN_SPEED, keymap: () => LEAVE_TO_MENUS }),
  );
  useLayoutEffect(() => session.showAfter(keys.slice(0, step)), [keys, step]);
  return (
    <Screen title={`${title}: solutions`} class="puzzle reviewing" onBack={onBack}>
      <PuzzleLayout session={session}>
        <Card title={counted(solutions.length, 'shortest solution')} class="puzzle-goal">
          <p class="caption">
            {describeTask(task)} in {parOf(puzzle)} keys. The solver has proven that there is no other.
          </p>
          <div class="stack solutions">
            {solutions.map((each) => (
              <Button
                key={each}
                pressed={each === keys}
                first={each === solutions[0]}
                onClick={() => setPlace({ keys: each, step: 0 })}
              >
                <KeyCaps keys={each} done={each === keys ? step : 0} />
              </Button>
            ))}
          </div>
        </Card>

        <Card class="puzzle-side">
          <StepPlayer
            key={keys}
            label="Key"
            step={step}
            length={keys.length}
            onStep={(to) => setPlace({ keys, step: to })}
          />
        </Card>
      </PuzzleLayout>
    </Screen>
  );
}
