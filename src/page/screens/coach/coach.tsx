import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Lesson } from '../../../core/coach/advice';
import type { Review } from '../../../core/coach/review';
import { describeCause, describeTakeOver, describeTurn, describeVerdict } from '../../../core/coach/words';
import { clearsSince, takeOverTick } from '../../../core/match/take-over';
import { tallyOf } from '../../../core/match/tally';
import type { Seat } from '../../../core/rules/events';
import { activeSeats } from '../../../core/rules/round';
import { TICKS_PER_SECOND } from '../../../core/rules/timing';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/fields';
import { TallyTable } from '../../ui/tally-table';
import type { ReplaySession } from '../replay/replay-session';
import { LessonCard, LessonKey } from './lesson-card';
import type { Reviewing } from './use-review';
import './coach.css';

/** Watching a lesson starts this long before the moment that it is about. */
const RUN_UP_TICKS = TICKS_PER_SECOND;

/** With fewer clears than this, accuracy would be the score of one or two moves, and say nothing of the player. */
const FEWEST_CLEARS = 3;

export interface CoachProps {
  session: ReplaySession;
  reviewing: Reviewing;
  names: readonly string[];
  /** The seat whose decisions are listed. */
  seat: Seat;
  onSeat(seat: Seat): void;
  onWatch(tick: number): void;
  onTry(lesson: Lesson): void;
}

function Findings({ review, ...props }: CoachProps & { review: Review }): JSX.Element {
  const { session, names, seat, onSeat, onWatch, onTry } = props;
  const { turn } = review;
  const seats = activeSeats(session.record.settings.goal);
  const { lessons, habits } = review.seats[seat];
  const accuracyOf = (each: Seat): string =>
    review.seats[each].habits.clears >= FEWEST_CLEARS ? `${review.seats[each].accuracy}%` : '–';
  return (
    <>
      <p class="verdict">{describeVerdict(review, names, seat)}</p>
      {review.from > 0 && <p class="caption">{describeTakeOver(review)}</p>}
      {turn && (
        <Button class="quiet turn" icon="flag" onClick={() => onWatch(turn.from.tick)}>
          {describeTurn(turn, names)}
        </Button>
      )}
      {seats.length > 1 ? (
        <Choice
          label="Accuracy, and better moves"
          options={seats}
          describe={(each) => `${names[each]} ${accuracyOf(each)}`}
          value={seat}
          onChange={onSeat}
        />
      ) : (
        <p>Accuracy {accuracyOf(seat)}</p>
      )}
      {review.loser !== null && review.loser !== seat && (
        <p class="caption">{describeCause(review, seat, names)}</p>
      )}
      {lessons.length === 0 && (
        <p class="caption">
          {habits.keys === 0 ? 'No keys to judge.' : 'The coach found no move that is clearly better.'}
        </p>
      )}
      <ol>
        {lessons.map((lesson) => (
          <LessonCard
            key={lesson.view.tick}
            lesson={lesson}
            onWatch={() => onWatch(lesson.view.tick - RUN_UP_TICKS)}
            onTry={() => onTry(lesson)}
          />
        ))}
      </ol>
      {lessons.length > 0 && <LessonKey lessons={lessons} />}
    </>
  );
}

function Progress({ reviewing: { stopped, done, retry } }: { reviewing: Reviewing }): JSX.Element {
  return (
    <div class="stack">
      <p role="status">{stopped === null ? 'Going through the round…' : `No review: ${stopped}`}</p>
      {stopped === null ? (
        <progress aria-label="Review" value={done.value} />
      ) : (
        <Button onClick={retry}>Try again</Button>
      )}
    </div>
  );
}

export function Coach(props: CoachProps): JSX.Element {
  const { session, reviewing, names } = props;
  const { result: review, scroll } = reviewing;
  const { playback } = session.analysis.value;
  const from = takeOverTick(session.record, session.roundIndex.value);
  const clears = clearsSince(session.analysis.value.clears, from);
  const list = useRef<HTMLDivElement>(null);
  // Restore the scroll position. A layout effect would be too early, as a dialog has no size until it has opened.
  useEffect(() => list.current?.scrollTo({ top: scroll.top }), [scroll]);
  const keepPlace = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    scroll.top = currentTarget.scrollTop;
  };
  return (
    <div class="coach" ref={list} onScroll={keepPlace}>
      {review === null ? <Progress reviewing={reviewing} /> : <Findings review={review} {...props} />}
      <TallyTable
        covers={from > 0 ? 'Since the take-over' : 'This round'}
        names={names}
        tallies={activeSeats(playback.round.goal).map((seat) => tallyOf(clears[seat]))}
        ticks={playback.ticks - from}
      />
      <p class="caption">
        Accuracy is how near each move came to the best that Master finds at that player’s pace. It needs at
        least {FEWEST_CLEARS} clears.
      </p>
    </div>
  );
}
