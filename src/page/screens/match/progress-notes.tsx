// The notes in a match's result that say how it changed the player's rating and daily streak.
import type { JSX } from 'preact';
import { type Dated, describeStreak, streakAt } from '../../../core/progress/daily';
import { roundId } from '../../../core/rating/rated-round';
import { intervalOf, roundDelay } from '../../../core/rating/scale';
import { describeMove, EVEN_DELAY_MEANS, placeOnLadder } from '../../../core/rating/words';
import { logBook, logsUnsaved, rating } from '../../platform/storage/logs';
import { DailyResult } from '../../ui/daily-result';
import { LadderScale } from '../../ui/ladder-scale';
import type { OpenMatch } from './modes';

export function RatingNote({ open: { session, news } }: { open: OpenMatch }): JSX.Element {
  const now = rating.value;
  const book = logBook();
  const record = session.match.record();
  const places = record.rounds.flatMap(
    (_, index) => book.findRound(roundId(record, index, session.humans[0])) ?? [],
  );
  const counted = places.length > 0;
  if (now === null) return <p class="caption">No even delay yet. {news.value.whyUnrated}.</p>;
  const before = counted ? (book.ratings[Math.min(...places) - 1] ?? null) : now;
  return (
    <div class="standing">
      <p>
        Your even delay: <strong class="accent">{roundDelay(now.evenMs)} ms</strong>, {placeOnLadder(now)}
      </p>
      <LadderScale before={before} now={now} />
      <p class="caption">
        {counted ? describeMove(before, now) : `Unchanged. ${news.value.whyUnrated}`}.{' '}
        {counted && now.offRound && 'The last round was far slower than your usual, and is left out. '}
        Likely {intervalOf(now).join(' to ')} ms. {EVEN_DELAY_MEANS}
      </p>
      {logsUnsaved.value && (
        <p class="caption problem">
          Browser storage is blocked or full, so this match counts only until you close the page. Export in
          Settings keeps it.
        </p>
      )}
    </div>
  );
}

export function DailyNote({ begun }: { begun: Dated }): JSX.Element {
  const { date } = begun;
  const { dailies } = logBook();
  const daily = dailies.find((each) => each.date === date);
  return (
    <div class="standing">
      <p>
        <strong class="accent">Daily match, {date}</strong>
        {daily && ` · ${describeStreak(streakAt(dailies, daily.at))}`}
      </p>
      {daily ? (
        <DailyResult daily={daily} />
      ) : (
        <p class="caption">This try did not count. Play it again with no hints and no change of delay.</p>
      )}
      {daily && daily.at !== begun.at && (
        <p class="caption">The day’s first result is the one that stands.</p>
      )}
    </div>
  );
}
