import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../core/common/words';
import { describeTask, type Puzzle, parOf } from '../../core/puzzles/puzzle';
import type { Board } from '../../core/rules/board';
import { Button } from '../components/button';
import { KeyCaps } from '../components/marble';
import { Card, Screen } from '../components/screen';
import { StepPlayer } from '../components/step-player';
import { PuzzleBoard } from './puzzle-board';
import { usePlayback } from './use-playback';

interface Props {
  title: string;
  puzzle: Puzzle;
  start: Board;
  onBack(): void;
}

export function SolutionsScreen({ title, puzzle, start, onBack }: Props): JSX.Element {
  const { task, solutions } = puzzle;
  const [{ keys, step }, setPlace] = useState({ keys: solutions[0], step: 0 });
  const { frame } = usePlayback(start, task, keys.slice(0, step));
  return (
    <Screen title={`${title}: solutions`} class="puzzle" onBack={onBack}>
      <div class="puzzle-layout reviewing">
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
        <PuzzleBoard start={start} frame={frame} />
        <Card class="puzzle-side">
          <StepPlayer
            key={keys}
            label="Key"
            step={step}
            length={keys.length}
            onStep={(to) => setPlace({ keys, step: to })}
          />
        </Card>
      </div>
    </Screen>
  );
}
