import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type BestMoment, describeBestMoment } from '../../../core/match/best-moment';
import type { RoundClears } from '../../../core/match/clears';
import type { MatchRecord } from '../../../core/match/record';
import { clearsSince, firstOwnTick } from '../../../core/match/take-over';
import { Playback } from '../../../core/replay/playback';
import { Button } from '../../ui/button';

/** Plays the match through once, for both the best moment and the table. Play before a take-over is left out. */
export const useClears = (record: MatchRecord | null): RoundClears[] =>
  useMemo(
    () =>
      record?.rounds.map((_, index) =>
        clearsSince(Playback.of(record, index).playThrough(), firstOwnTick(record, index)),
      ) ?? [],
    [record],
  );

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
