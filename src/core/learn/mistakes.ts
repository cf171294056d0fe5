// "Your mistakes": the coach's lessons from the player's own rounds. Each comes back after a longer and longer wait,
// until the player solves it at the first try and with no help.

import type { Lesson } from '../coach/advice';
import { counted } from '../common/words';
import type { Exercise } from '../exercise/exercise';
import type { Progress } from '../formats/formats';
import { formatBoard, parseBoard } from '../rules/notation';

export type Mistakes = Progress['mistakes'];
export type Mistake = Mistakes['open'][number];

export const NO_MISTAKES: Mistakes = { open: [], solved: [], reviewed: [] };

/** The newest this many are kept. */
export const MAX_OPEN = 50;
/** Solved boards and reviewed rounds are remembered only so that they do not come back. */
const MAX_REMEMBERED = 100;

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** The wait after each failed try. The last of them then repeats. */
const WAITS_MS = [10 * MINUTE_MS, DAY_MS, 3 * DAY_MS, 7 * DAY_MS, 14 * DAY_MS, 30 * DAY_MS];

const mistakeFrom = ({ view, made, better, task }: Lesson, at: number): Mistake => ({
  board: formatBoard(view.board),
  counter: view.counter,
  ruleset: view.ruleset,
  task,
  solution: better,
  sent: made?.sent ?? 0,
  foundAt: at,
  tries: 0,
  triedAt: at,
});

export const mistakeExercise = ({ board, counter, ruleset, task, solution }: Mistake): Exercise => ({
  position: { board: parseBoard(board), counter, ruleset },
  task,
  solution,
});

/** How long until a mistake comes back. It is 0 if it is due, or if it was tried while the device's clock was ahead. */
export function waitFor({ tries, triedAt }: Mistake, now: number): number {
  if (tries === 0 || triedAt > now) return 0;
  return Math.max(0, triedAt + WAITS_MS[Math.min(tries, WAITS_MS.length) - 1] - now);
}

export const dueMistakes = ({ open }: Mistakes, now: number): Mistake[] =>
  open.filter((mistake) => waitFor(mistake, now) === 0);

/** The newest of both lists, which each have the newest first. */
const remember = (ours: readonly string[], theirs: readonly string[]): string[] =>
  [...new Set([...ours, ...theirs])].slice(0, MAX_REMEMBERED);

/** Merges two lists. A board that either has solved stays solved, and otherwise the copy with more tries is kept. */
export function mergeMistakes(ours: Mistakes, theirs: Mistakes): Mistakes {
  const solved = new Set([...ours.solved, ...theirs.solved]);
  const open = new Map<string, Mistake>();
  for (const mistake of [...ours.open, ...theirs.open]) {
    if (!solved.has(mistake.board) && mistake.tries > (open.get(mistake.board)?.tries ?? -1))
      open.set(mistake.board, mistake);
  }
  return {
    open: [...open.values()].sort((a, b) => b.foundAt - a.foundAt).slice(0, MAX_OPEN),
    solved: remember(ours.solved, theirs.solved),
    reviewed: remember(ours.reviewed, theirs.reviewed),
  };
}

/** Adds the lessons of the round that has this hash. */
export function withLessons(
  mistakes: Mistakes,
  hash: string,
  lessons: readonly Lesson[],
  now: number,
): Mistakes {
  if (mistakes.reviewed.includes(hash)) return mistakes;
  // If the clock was once ahead, the new mistakes must still count as the newest, or a full list would never take them.
  const at = Math.max(now, ...mistakes.open.map(({ foundAt }) => foundAt));
  const open = lessons.map((lesson) => mistakeFrom(lesson, at));
  return mergeMistakes({ open, solved: [], reviewed: [hash] }, mistakes);
}

export const afterSolving = (mistakes: Mistakes, { board }: Mistake): Mistakes =>
  mergeMistakes({ ...NO_MISTAKES, solved: [board] }, mistakes);

export const afterFailing = (mistakes: Mistakes, mistake: Mistake, now: number): Mistakes =>
  mergeMistakes(mistakes, { ...NO_MISTAKES, open: [{ ...mistake, tries: mistake.tries + 1, triedAt: now }] });

/** A wait in the largest unit that fits it, such as "10 minutes" or "3 days". */
export function describeWait(ms: number): string {
  const minutes = Math.max(1, Math.round(ms / MINUTE_MS));
  if (minutes < 60) return counted(minutes, 'minute');
  const hours = Math.round(minutes / 60);
  return hours < 24 ? counted(hours, 'hour') : counted(Math.round(hours / 24), 'day');
}
