// "Play this seed again": the same course, with the best ghost that there is.
import { InputError } from '../../../core/common/input-error';
import { ticksOf } from '../../../core/match/record';
import { type Attempt, attemptOf, canBeBest, compareAttempts, strongestOf } from '../../../core/race/attempt';
import { type Course, courseId, startOn } from '../../../core/race/course';
import { currentVisit, replace } from '../../platform/navigation/route-stack';
import type { FreshRequest, PlayRequest, RacedSeat } from '../../platform/navigation/routes';
import { notifyOf } from '../../platform/notices';
import { listAttempts, loadAttempt } from '../../platform/storage/attempts';

export const PLAY_AGAIN = 'Play this seed again';

/** One of the player's attempts. Its replay is read only if it is needed. */
export interface EarlierAttempt {
  attempt: Attempt;
  load(): Promise<RacedSeat>;
}

/**
 * The player's attempts on a course, newest first, without the one that is saved as `exceptId`. Those in `atHand` are
 * counted whether they are saved or not, so that racing works where storage is blocked.
 */
export async function attemptsOn(
  course: Course,
  atHand: readonly (RacedSeat | undefined)[],
  exceptId?: string,
): Promise<EarlierAttempt[]> {
  const held = atHand.flatMap((raced) =>
    raced?.own && ticksOf(raced.record) > 0 ? { attempt: attemptOf(raced), load: async () => raced } : [],
  );
  const saved = (await listAttempts(course))
    .filter(({ id }) => id !== exceptId)
    .map(({ id, attempt }) => ({ attempt, load: () => loadAttempt(id) }));
  return [...held.filter(({ attempt }) => attempt.course === courseId(course)), ...saved];
}

/** Loads the strongest attempt whose replay can be read. */
async function loadStrongest(attempts: readonly EarlierAttempt[]): Promise<RacedSeat | undefined> {
  const strongest = strongestOf(attempts);
  return strongest?.load().catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    return loadStrongest(attempts.filter((other) => other !== strongest));
  });
}

/**
 * A race on a course against the player's best attempt. `last` is the attempt that has just been played, and `raced` is
 * the ghost that ran beside it. Someone else's ghost stays until the player has beaten it.
 */
export async function raceOn(course: Course, last?: RacedSeat, raced?: RacedSeat): Promise<FreshRequest> {
  const attempts = await attemptsOn(course, [last, raced]);
  const target = raced && !raced.own && attemptOf(raced);
  const stays =
    target && !attempts.some(({ attempt }) => canBeBest(attempt) && compareAttempts(attempt, target) > 0);
  return { ...startOn(course), ghost: stays ? raced : await loadStrongest(attempts) };
}

/** Opens a match once its request is ready, unless the player has left the screen meanwhile. */
export function playWhenReady(request: Promise<PlayRequest>, open = replace): void {
  const visit = currentVisit.peek();
  request.then((ready) => visit === currentVisit.peek() && open({ name: 'play', request: ready }), notifyOf);
}
