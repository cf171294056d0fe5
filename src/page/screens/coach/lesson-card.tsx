import type { JSX } from 'preact';
import type { Lesson } from '../../../core/coach/lessons';
import { describeOutcome, describeReason } from '../../../core/coach/words';
import { formatTicks } from '../../../core/match/names';
import { Button } from '../../ui/button';
import { KeyCaps } from '../../ui/marble';

interface Props {
  lesson: Lesson;
  onWatch(): void;
  onTry(): void;
}

export function LessonCard({ lesson, onWatch, onTry }: Props): JSX.Element {
  const { view, played, made, fewest, better, outcome } = lesson;
  return (
    <li class="lesson-card">
      <p>{describeReason(lesson)}</p>
      <dl>
        <dt>Played</dt>
        <dd>
          <KeyCaps keys={played} />
          <span class="caption">
            {describeOutcome(made)}
            {fewest !== null && fewest < played.length && `; fewest keys ${fewest}`}
          </span>
        </dd>
        <dt class="better">Better</dt>
        <dd>
          <KeyCaps keys={better} />
          <span class="caption">{describeOutcome(outcome)}</span>
        </dd>
      </dl>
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
