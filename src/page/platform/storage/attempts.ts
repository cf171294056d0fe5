// Finds the player's own attempts at a seed among the saved replays.
import { soleHumanOf } from '../../../core/race/attempt';
import { type Course, courseId } from '../../../core/race/course';
import { isOwnAttempt, type OwnAttempt, type Summary, wasPlayedHere } from '../../../core/replay/entry';
import type { RacedSeat } from '../navigation/routes';
import { listReplays, loadReplay } from './replays';

/** The attempts on a course, newest first. There are none if storage is blocked. */
export async function listAttempts(course: Course): Promise<OwnAttempt[]> {
  const id = courseId(course);
  const onSeed: Summary[] = await listReplays(course.settings.seed.normalize()).catch(() => []);
  return onSeed.filter(isOwnAttempt).filter(({ attempt }) => attempt.course === id);
}

/** Loads a saved replay, with the seat of its only person. Failing that, the seat is the first. */
export async function loadAttempt(id: string): Promise<RacedSeat> {
  const record = await loadReplay(id);
  return { record, seat: soleHumanOf(record) ?? 0, own: wasPlayedHere(id) };
}
