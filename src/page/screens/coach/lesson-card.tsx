import type { JSX } from 'preact';
import type { Lesson } from '../../../core/coach/advice';
import { STEP_COUNT } from '../../../core/coach/count';
import { describeCount, describeOutcome, describeReason } from '../../../core/coach/lesson-words';
import type { Outcome } from '../../../core/coach/outcome';
import { SHAPE_MEANINGS, SHAPE_NAMES, SHAPES } from '../../../core/coach/shapes';
import { traceChain } from '../../../core/coach/trace';
import { formatTicks } from '../../../core/match/names';
import { Button } from '../../ui/button';
import { ChainDiagram } from '../../ui/diagram/chain-diagram';
import { KeyCaps } from '../../ui/marble';

interface Props {
  lesson: Lesson;
  onWatch(): void;
  onTry(): void;
}

export function LessonCard({ lesson, onWatch, onTry }: Props): JSX.Element {
  const { view, played, made, better, outcome, reason } = lesson;
  const move = (keys: string, result: Outcome | null): JSX.Element => (
    <dd>
      <KeyCaps keys={keys} />
      <span class="caption">{describeCount(result, view.counter.value)}</span>
    </dd>
  );
  return (
    <li class="lesson-card">
      <p class={reason === 'knock-out' ? 'accent' : ''}>{describeReason(lesson)}</p>
      <div class="lesson-moves">
        <ChainDiagram position={view} keys={better} />
        <dl>
          <dt>Played: {describeOutcome(made)}</dt>
          {move(played, made)}
          <dt class="better">Better: {describeOutcome(outcome)}</dt>
          {move(better, outcome)}
        </dl>
      </div>
      <div class="row tight">
        <Button class="chip strong" onClick={onTry}>
          Try it
        </Button>
        <Button class="chip" icon="play" onClick={onWatch}>
          Watch {formatTicks(view.tick)}
        </Button>
      </div>
    </li>
  );
}

/** Explains the pictures, the sums and the names of the shapes that these lessons use. */
export function LessonKey({ lessons }: { lessons: readonly Lesson[] }): JSX.Element {
  const used = lessons.flatMap(({ view, better }) => traceChain(view, better)).map(({ shape }) => shape);
  return (
    <div class="caption">
      <p>
        Each picture shows the board after the better keys, and numbers the matches in order. A move counts
        the marbles that it sends, plus {STEP_COUNT} for each point that the counter gains.
      </p>
      {SHAPES.filter((shape) => used.includes(shape)).map((shape) => (
        <p key={shape}>
          <strong>{SHAPE_NAMES[shape]}:</strong> {SHAPE_MEANINGS[shape]}.
        </p>
      ))}
    </div>
  );
}
