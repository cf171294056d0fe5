import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { counted } from '../../core/common/words';
import { highestOf } from '../../core/progress/merge';
import {
  describeTask,
  type Frame,
  type Puzzle,
  parOf,
  starsFor,
  type Task,
  TWO_STAR_MARGIN,
} from '../../core/puzzles/puzzle';
import { parseBoard } from '../../core/rules/notation';
import { playJingle } from '../audio/sounds';
import { KeyCaps } from '../components/marble';
import { Card, Screen } from '../components/screen';
import { progress } from '../storage/progress';
import { PuzzleBoard } from './puzzle-board';
import { PuzzleControls } from './puzzle-controls';
import { SolutionsScreen } from './solutions-screen';
import { SolvedPanel } from './solved-panel';
import { Stars } from './stars';
import { useAttempt } from './use-attempt';
import { usePlayback } from './use-playback';

const KEYS_SHOWN = 16;

const advise = (task: Task): string =>
  task === 'five'
    ? 'Fill the line with one colour, with no smaller match on the way.'
    : `Make a match whose falling marbles match again: ${task} matches in a row.`;

function describeMiss(task: Task, { run, links }: Frame): string {
  if (task === 'five') return `That is only a ${run?.size === 4 ? 'four' : 'three'}. Undo, and go round it.`;
  return `The chain stopped after ${counted(links, 'link')}. Undo, or restart.`;
}

interface Props {
  title: string;
  puzzle: Puzzle;
  onNext?(): void;
  onLeave(): void;
}

export function PuzzleScreen({ title, puzzle, onNext, onLeave }: Props): JSX.Element {
  const { id, task } = puzzle;
  const par = parOf(puzzle);
  const start = useMemo(() => parseBoard(puzzle.board), [puzzle]);
  const hands = useAttempt(start);
  const { keys } = hands;
  const { frame, outcome, succeeds } = usePlayback(start, task, keys);
  const [reviewing, setReviewing] = useState(false);
  // Stars are saved at the key, so leaving in the middle of a chain does not lose them.
  useEffect(() => {
    if (succeeds)
      progress.update(({ puzzles }) => ({
        puzzles: highestOf(puzzles, { [id]: starsFor(keys.length, par) }),
      }));
  }, [succeeds, keys]);
  useEffect(() => {
    if (outcome === 'solved' || outcome === 'missed') playJingle(outcome === 'solved' ? 'win' : 'danger');
  }, [outcome]);
  if (reviewing)
    return <SolutionsScreen title={title} puzzle={puzzle} start={start} onBack={() => setReviewing(false)} />;

  const status = {
    open: advise(task),
    clearing: advise(task),
    missed: describeMiss(task, frame),
    solved: `Solved in ${counted(keys.length, 'key')}.`,
  };
  const best = (
    <p class="panel star-total">
      <span class="caption">Best</span> <Stars count={progress.value.puzzles[id] ?? 0} />
    </p>
  );
  return (
    <Screen title={title} class="puzzle" onBack={onLeave} actions={best}>
      <div class="puzzle-layout">
        <Card title={describeTask(task)} class={`puzzle-goal ${outcome}`}>
          <p class="key-count">
            <span class={`score ${keys.length > par ? 'problem' : ''}`}>{keys.length}</span>{' '}
            <span>of par {par}</span>
          </p>
          <p role="status">{status[outcome]}</p>
          <div class="trail-of-keys">
            <KeyCaps keys={keys.slice(-KEYS_SHOWN)} />
          </div>
          <p class="caption">
            Every key counts, cursor moves too. Par earns three stars, and {par + TWO_STAR_MARGIN} keys two.
          </p>
        </Card>
        <PuzzleBoard start={start} frame={frame} hands={outcome === 'open' ? hands : undefined} />
        {outcome === 'solved' ? (
          <SolvedPanel
            puzzle={puzzle}
            keys={keys.length}
            onNext={onNext}
            onReview={() => setReviewing(true)}
            onAgain={hands.restart}
            onLeave={onLeave}
          />
        ) : (
          <PuzzleControls hands={hands} onLeave={onLeave} />
        )}
      </div>
    </Screen>
  );
}
