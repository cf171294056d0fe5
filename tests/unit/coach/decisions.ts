import { decisionsIn, SeatViews } from '../../../src/core/coach/decisions';
import { Playback } from '../../../src/core/replay/playback';
import { SEATS } from '../../../src/core/rules/events';

/** Each seat's decisions in the first round of a record, as the review cuts them. */
export function decisionsOf(record) {
  const views = SEATS.map((seat) => new SeatViews(record.rounds[0], seat));
  const clears = Playback.of(record, 0).playThrough((round) => {
    for (const seatViews of views) seatViews.beforeTick(round);
  });
  return SEATS.map((seat) => clears[seat].flatMap((clear) => decisionsIn(clear, views[seat])));
}
