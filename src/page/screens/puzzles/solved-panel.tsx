import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import { type Puzzle, parOf, starsFor } from '../../../core/puzzles/puzzle';
import { back } from '../../platform/navigation/route-stack';
import { Button } from '../../ui/button';
import { Stars } from './stars';

interface Props {
  puzzle: Puzzle;
  keys: number;
  /** Left out after the last puzzle, and the daily one. */
  onNext?(): void;
  onReview(): void;
  onAgain(): void;
}

export function SolvedPanel({ puzzle, keys, onNext, onReview, onAgain }: Props): JSX.Element {
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => root.current?.querySelector('button')?.focus(), []);
  const over = keys - parOf(puzzle);
  return (
    <section class="card puzzle-side solved-panel unasked" ref={root}>
      <Stars count={starsFor(keys, parOf(puzzle))} />
      <h2>{over === 0 ? 'Perfect!' : `${counted(over, 'key')} over par`}</h2>
      <Button class="primary" first icon={onNext ? 'forward' : 'puzzle'} onClick={onNext ?? back}>
        {onNext ? 'Next puzzle' : 'All puzzles'}
      </Button>
      <div class="pairs">
        <Button icon="eye" onClick={onReview}>
          Solutions
        </Button>
        <Button icon="undo" onClick={onAgain}>
          Again
        </Button>
      </div>
    </section>
  );
}
