// Works out the race that one seat of any replay offers.
import { type Course, courseOf, createCourse, type RecordedSeat } from '../../../core/race/course';
import { namesIn } from '../../../core/race/words';
import { evenOpponent } from '../../../core/rating/opponent';
import type { RacedSeat } from '../../platform/navigation/routes';
import { canPlay } from '../../platform/outside-bots/roster';
import { ratingFor } from '../../platform/storage/logs';

interface Offer {
  course: Course;
  /** Why the player meets their even opponent, or null if they meet the opponent that the seat had. */
  whyEven: string | null;
}

export function offerOf(recorded: RecordedSeat): Offer {
  const course = courseOf(recorded);
  if (course?.opponents.every(canPlay)) return { course, whyEven: null };
  const { settings } = recorded.record;
  return {
    course: createCourse(settings, recorded.seat, [evenOpponent(ratingFor(settings.ruleset))]),
    whyEven:
      course === null
        ? 'This was played against a person'
        : 'This was played against a bot that is not running here',
  };
}

/** The name of a ghost's player. It is null for someone else who gave no name. */
export const playerNameOf = (ghost: RacedSeat): string | null =>
  ghost.own ? 'You' : namesIn(ghost, '')[ghost.seat] || null;

export function ghostTitle(ghost: RacedSeat): string {
  const name = playerNameOf(ghost);
  return ghost.own ? 'Your ghost' : name === null ? 'The ghost' : `${name}’s ghost`;
}
