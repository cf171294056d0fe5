import type { Remote } from 'comlink';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeGoal } from '../../core/ai/plan';
import { counted } from '../../core/common/words';
import { formatTicks } from '../../core/match/names';
import { playersAt } from '../../core/match/record';
import type { ReviewedClear } from '../../core/replay/review';
import type { Seat } from '../../core/rules/events';
import { activeSeats } from '../../core/rules/round';
import { Button } from '../components/button';
import { Choice } from '../components/fields';
import { TallyTable } from '../components/tally-table';
import { useJob } from '../workers/use-job';
import type { Jobs } from '../workers/worker';
import { createWorker } from '../workers/workers';
import type { Viewer } from './viewer';

interface Props {
  viewer: Viewer;
  names: readonly string[];
  onPick?(): void;
}

/** The clears, or a line to show in their place. */
function useReview({ record }: Viewer, roundIndex: number, seat: Seat): ReviewedClear[] | string {
  const review = (jobs: Remote<Jobs>): Promise<ReviewedClear[]> => jobs.reviewRound(record, roundIndex, seat);
  const { result, stopped } = useJob(createWorker, `${roundIndex} ${seat}`, review);
  if (result === null) return stopped === null ? 'Analysing…' : `No review: ${stopped}`;
  return result.length > 0 ? result : 'No clears in this round.';
}

function ClearRow(props: Omit<Props, 'names'> & { clear: ReviewedClear; seat: Seat }): JSX.Element {
  const { clear, seat, viewer, onPick } = props;
  const { from, tick, size, links, used, fewest, shorter, missedChain, missedFive } = clear;
  const watch = (): void => {
    viewer.seek(from);
    viewer.playing.value = true;
    onPick?.();
  };
  const alternative = (keys: string, text: string, kind: string): JSX.Element => (
    <Button
      class={`chip ${kind}`}
      icon="play"
      onClick={() => {
        viewer.demonstrate(from, seat, keys);
        onPick?.();
      }}
    >
      {text}: {counted(keys.length, 'key')}
    </Button>
  );
  return (
    <li>
      <Button class="quiet clear" onClick={watch}>
        <span class="caption">{formatTicks(tick)}</span>
        <span>
          {describeGoal(size)}
          {links > 1 && ` ×${links}`}
        </span>
        <span class={fewest === used ? 'best' : ''}>
          {counted(used, 'key')}, fewest {fewest ?? '?'}
        </span>
      </Button>
      {shorter && alternative(shorter, 'Shorter', '')}
      {missedChain && alternative(missedChain.keys, `Missed chain ×${missedChain.links}`, 'missed')}
      {missedFive && alternative(missedFive, 'Missed five', 'missed')}
    </li>
  );
}

export function Review({ viewer, names, onPick }: Props): JSX.Element {
  const { record } = viewer;
  const roundIndex = viewer.roundIndex.value;
  const seats = activeSeats(record.settings.goal);
  const finalPlayers = playersAt(record);
  const [seat, setSeat] = useState(seats.find((each) => finalPlayers[each].kind === 'human') ?? 0);
  const review = useReview(viewer, roundIndex, seat);
  const { tallies, playback } = viewer.survey.value;
  return (
    <div class="review">
      <TallyTable names={names} tallies={seats.map((each) => tallies[each])} ticks={playback.ticks} />
      {seats.length > 1 && (
        <Choice
          label="Clears by"
          options={seats}
          describe={(each) => names[each]}
          value={seat}
          onChange={setSeat}
        />
      )}
      {typeof review === 'string' ? (
        <p role="status">{review}</p>
      ) : (
        <>
          <p class="caption">
            A fresh analysis of round {roundIndex + 1}:{' '}
            {review.filter(({ used, fewest }) => used === fewest).length} of {review.length} clears took the
            fewest keys.
            {record.settings.specials.flat().length > 0 &&
              ' With special marbles it is a guide, not a proof.'}
          </p>
          <ol class="clears">
            {review.map((clear) => (
              <ClearRow key={clear.tick} {...{ clear, seat, viewer, onPick }} />
            ))}
          </ol>
        </>
      )}
    </div>
  );
}
