import type { JSX } from 'preact';
import { type BestMoment, describeBestMoment } from '../../../core/match/best-moment';
import { Button } from '../../ui/button';

interface Props {
  moment: BestMoment | null;
  names: readonly string[];
  onWatch(moment: BestMoment): void;
}

export function BestMomentNote({ moment, names, onWatch }: Props): JSX.Element | null {
  if (moment === null) return null;
  return (
    <div class="best-moment">
      <p>
        <strong class="accent">Best moment.</strong> {describeBestMoment(moment, names)}
      </p>
      <Button class="chip" icon="film" label="Watch the best moment" onClick={() => onWatch(moment)}>
        Watch
      </Button>
    </div>
  );
}
