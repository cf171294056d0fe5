// What the rows of Replays and their dialogs share.
import { summariseEnding } from '../../../core/match/ending';
import { formatTicks, seatNames } from '../../../core/match/names';
import { describeAttempt } from '../../../core/race/words';
import { type Summary, wasPlayedHere } from '../../../core/replay/entry';
import { SOLO_TITLES } from '../../../core/replay/list';
import { notify, notifyOf } from '../../platform/notices';
import { isFull } from '../../platform/storage/database';
import { persistOnce } from '../../platform/storage/persistence';
import { relabel } from '../../platform/storage/replays';
import { STORAGE_FULL_ACTIONS } from '../../platform/storage/storage-full';

export function titleOf({ id, name, goal, players }: Summary): string {
  const names = seatNames(players, wasPlayedHere(id) ? 'You' : 'Player');
  const practice = SOLO_TITLES.get(goal);
  if (name !== '') return name;
  if (practice === undefined) return names.join(' v ');
  return names[0] === 'You' ? practice : `${practice}: ${names[0]}`;
}

/** How the only person in a replay did or, if there were two people or none, how the match went. */
export function outcomeOf({ attempt, goal, score, ending, decided, players, ticks }: Summary): string {
  if (attempt !== null) return describeAttempt(attempt);
  const how = ending ? summariseEnding(ending, seatNames(players)) : !decided && 'unfinished';
  return [goal === 'versus' && score.join('–'), how, formatTicks(ticks)].filter(Boolean).join(' · ');
}

export const report = (error: unknown): void =>
  isFull(error)
    ? notify('Browser storage is full, so that was not saved.', 'problem', STORAGE_FULL_ACTIONS)
    : notifyOf(error);

export const mark: typeof relabel = (id, change) => {
  persistOnce();
  return relabel(id, change);
};
