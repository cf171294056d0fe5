// The notes in a match's result that say how it changed the player's rank, rating and daily streak.

import type { JSX } from 'preact';
import { LEVELS } from '../../../core/ai/roster';
import { type Dated, describeStreak, streakAt } from '../../../core/progress/daily';
import { type Rating, ratingUnder } from '../../../core/rating/estimator';
import { roundId } from '../../../core/rating/rated-round';
import { intervalOf, roundDelay } from '../../../core/rating/scale';
import { describeMove, describeSkill, explainEvenDelay, placeOnLadder } from '../../../core/rating/words';
import { logBook, logsUnsaved, rank, ratingFor } from '../../platform/storage/logs';
import { DailyResult } from '../../ui/daily-result';
import { LadderScale } from '../../ui/ladder-scale';
import type { OpenMatch } from './modes';
import { RankLadder, RivalCard } from './rival-card';

export function NewRank(): JSX.Element {
  const { title } = LEVELS[rank.value - 1];
  return (
    <div class="new-rank" role="status">
      <p>
        <strong>New rank: {title}!</strong>
        <span class="caption">
          You beat rival {rank.value} of {LEVELS.length} at its own pace.
        </span>
      </p>
      <RankLadder />
    </div>
  );
}

/** One line on how the player is doing, and their next rival. A campaign has a next opponent of its own. */
export function Standing({ open: { session, news, request } }: { open: OpenMatch }): JSX.Element {
  const { ruleset } = session.match.settings;
  const skill = ratingFor(ruleset);
  return (
    <>
      <div class="stack skill">
        <p>
          {skill ? describeSkill(skill) : `The game cannot tell your level yet. ${news.value.whyUnrated}.`}
        </p>
        {!request.campaign && <RivalCard ruleset={ruleset} />}
      </div>
      {logsUnsaved.value && (
        <p class="caption problem">
          Browser storage is blocked or full, so this match counts only until you close the page. Export in
          Settings keeps it.
        </p>
      )}
    </>
  );
}

/** The rating in figures, for the result's details. */
export function RatingNote({ open: { session, news } }: { open: OpenMatch }): JSX.Element | null {
  const record = session.match.record();
  const { ruleset } = record.settings;
  const now = ratingFor(ruleset);
  if (now === null) return null;
  const book = logBook();
  const places = record.rounds.flatMap(
    (_, index) => book.findRound(roundId(record, index, session.humans[0])) ?? [],
  );
  const counted = places.length > 0;
  const earlier: Rating | undefined = counted ? book.ratings[Math.min(...places) - 1] : now;
  const before = earlier ? ratingUnder(earlier, ruleset) : null;
  return (
    <div class="standing">
      <p>
        Your even delay: <strong class="accent">{roundDelay(now.evenMs)} ms</strong>, {placeOnLadder(now)}
      </p>
      <LadderScale before={before} now={now} />
      <p class="caption">
        {counted ? describeMove(before, now) : `Unchanged. ${news.value.whyUnrated}`}.{' '}
        {counted && now.offRound && 'The last round was far slower than your usual, and is left out. '}
        Likely {intervalOf(now).join(' to ')} ms. {explainEvenDelay(now)}
      </p>
    </div>
  );
}

export function DailyNote({ begun }: { begun: Dated }): JSX.Element {
  const { date } = begun;
  const { dailies } = logBook();
  const daily = logBook().dailyOn(date);
  return (
    <div class="standing daily-note">
      <p>
        <strong class="accent">Daily match, {date}</strong>
        {daily && ` · ${describeStreak(streakAt(dailies, daily.at))}`}
      </p>
      {daily ? (
        <DailyResult daily={daily} />
      ) : (
        <p class="caption">This try did not count. Play it again with no hints and no change of pace.</p>
      )}
      {daily && daily.at !== begun.at && (
        <p class="caption">The day’s first result is the one that stands.</p>
      )}
    </div>
  );
}
