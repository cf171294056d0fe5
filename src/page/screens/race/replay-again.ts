import { soleHumanOf } from '../../../core/race/attempt';
import { startOn } from '../../../core/race/course';
import { replace } from '../../platform/navigation/route-stack';
import type { OpenReplay, RacedSeat } from '../../platform/navigation/routes';
import { playWhenReady, raceOn } from './again';
import { offerOf } from './offer';

/**
 * Plays the seed of a replay again. That starts at once if one person played it against a bot that is here. Otherwise
 * there is a seat to choose or a change of opponent to explain, so the race's card opens first. `raced` is a ghost that
 * the replay was racing.
 */
export function playReplayAgain({ record, own, link }: OpenReplay, open = replace, raced?: RacedSeat): void {
  const human = soleHumanOf(record);
  const played = { record, own, link, seat: human ?? 0 };
  const { course, whyEven } = offerOf(played);
  if (human === null || whyEven !== null) open({ name: 'race', ...played });
  else
    playWhenReady(
      own ? raceOn(course, played, raced) : Promise.resolve({ ...startOn(course), ghost: played }),
      open,
    );
}
