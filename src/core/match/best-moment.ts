// Picks the moment of a match that is most worth seeing again: its biggest attack.
import { type Outcome, outcomeOfChain, sizeName } from '../coach/outcome';
import { counted } from '../common/words';
import type { Moment } from '../replay/moment';
import { SEATS, type Seat } from '../rules/events';
import type { RoundClears } from './clears';
import { formatTicks } from './names';

export interface BestMoment extends Outcome, Moment {
  seat: Seat;
}

/**
 * The chain that sent the most. A chain by a seat in `preferred` always wins over the
 * others, because people want to see their own. Returns null if nobody made a run.
 */
export function bestMomentOf(rounds: readonly RoundClears[], preferred: readonly Seat[]): BestMoment | null {
  const moments = rounds.flatMap((clears, roundIndex) =>
    SEATS.flatMap((seat) =>
      clears[seat].flatMap(({ links }): BestMoment[] => {
        const outcome = outcomeOfChain(links);
        return outcome === null ? [] : [{ ...outcome, roundIndex, seat, tick: links[0].tick }];
      }),
    ),
  );
  const theirs = moments.filter(({ seat }) => preferred.includes(seat));
  return (theirs.length > 0 ? theirs : moments).reduce<BestMoment | null>(
    (best, moment) => (best === null || moment.sent > best.sent ? moment : best),
    null,
  );
}

export function describeBestMoment(moment: BestMoment, names: readonly string[]): string {
  const { seat, links, sent, roundIndex, tick } = moment;
  const what = links > 1 ? `a chain of ${links}` : `a ${sizeName(moment)}`;
  return `${names[seat]} sent ${counted(sent, 'marble')} with ${what}, at ${formatTicks(tick)} in round ${roundIndex + 1}.`;
}
