import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import { describeTask } from '../../../core/exercise/words';
import { type Puzzle, parOf, taskOf } from '../../../core/puzzles/puzzle';
import { Button } from '../../ui/button';
import { ExerciseLayout } from '../../ui/exercise/exercise-layout';
import { KeyCaps } from '../../ui/marble';
import { Card, Screen } from '../../ui/screen';
import { StepPlayer } from '../../ui/step-player';
import { openPuzzle } from './puzzle-session';

interface Props {
  title: string;
  puzzle: Puzzle;
  onBack(): void;
}

export function SolutionsScreen({ title, puzzle, onBack }: Props): JSX.Element {
  const { solutions } = puzzle;
  const [{ keys, step }, setPlace] = useState({ keys: solutions[0], step: 0 });
  const [session] = useState(() => openPuzzle(puzzle));
  useLayoutEffect(() => session.show(keys, step), [keys, step]);
  return (
    <Screen title={`${title}: solutions`} class="exercise reviewing" onBack={onBack}>
      <ExerciseLayout session={session}>
        <Card title={counted(solutions.length, 'shortest solution')} class="exercise-goal">
          <p class="caption">
            {describeTask(taskOf(puzzle))} in {parOf(puzzle)} keys. The solver has proven that there is no
            other.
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

        <Card class="exercise-side">
          <StepPlayer
            key={keys}
            label="Key"
            step={step}
            length={keys.length}
            onStep={(to) => setPlace({ keys, step: to })}
          />
        </Card>
      </ExerciseLayout>
    </Screen>
  );
}
