// What an exercise asks for, and the judge that decides whether some keys do it.

import { outcomeOfChain } from '../coach/outcome';
import { holdsShape, type Shape } from '../coach/shapes';
import { type TracedLink, traceChain } from '../coach/trace';
import { sumOf } from '../common/sum';
import { type Board, copyBoard, type Key, movesCursor, pressKey, walkTo } from '../rules/board';
import type { Position } from '../rules/chain';

/** The first run and its chain must meet every part that is given. Each number but `keys` is a least value. */
export interface Task {
  /** The size of the first run. */
  size?: number;
  links?: number;
  /** Some link has this shape, alone or with more marbles. */
  shape?: Shape;
  sent?: number;
  /** The counter's value after the chain. */
  counter?: number;
  /** The marbles in all of the chain's runs. */
  cleared?: number;
  /** The most keys that may be used, as `keysCharged` counts them. */
  keys?: number;
}

export interface Verdict {
  /** The links that count. A link that depends on a newly dealt marble is luck, and is left out. */
  links: TracedLink[];
  /** The first part of the task that was not met, or null if the task is done. */
  missed: keyof Task | null;
}

/**
 * The same slides and rotations, with the cursor walking straight from each slide to the next. Keys that moved nothing
 * and cursor steps that were taken back are left out, because they change nothing on the board.
 */
export function withoutDetours(start: Board, keys: string): string {
  const board = copyBoard(start);
  /** The cursor's steps since the last slide, and the rotations between them. */
  let pending = '';
  let from = board.cursor;
  let kept = '';
  const straighten = (): string => {
    const steps = walkTo(board.cursor, from);
    return pending.replace(/[LR]/g, (step) => (step === steps[0] ? (steps.pop() as Key) : ''));
  };
  for (const key of Array.from(keys) as Key[]) {
    if (!pressKey(board, key)) continue;
    if (movesCursor(key) || key === 'T') pending += key;
    else [kept, pending, from] = [kept + straighten() + key, '', board.cursor];
  }
  return kept + straighten();
}

/** The keys that an answer is charged for. A walk after the last slide is left out, because a rotation needs none. */
export const keysCharged = (start: Board, keys: string): string =>
  withoutDetours(start, keys).replace(/[LRT]+$/, (tail) => tail.replace(/[LR]/g, ''));

export const clearedBy = (links: readonly TracedLink[]): number => sumOf(links, ({ run }) => run.size);

/** Judges keys whose last one may have made the first run. Returns null while they have made none. */
export function judge(position: Position, task: Task, keys: string): Verdict | null {
  const links = traceChain(position, keys);
  const outcome = outcomeOfChain(links);
  if (outcome === null) return null;
  // The chain is cut off here, so that a later five cannot seem to be the five that was asked for.
  if (outcome.size < (task.size ?? 0)) return { links: links.slice(0, 1), missed: 'size' };
  const { shape } = task;
  const checks: [keyof Task, boolean][] = [
    ['links', outcome.links >= (task.links ?? 0)],
    ['shape', shape === undefined || links.some(({ rows }) => holdsShape(rows, shape))],
    ['sent', outcome.sent >= (task.sent ?? 0)],
    ['counter', outcome.counter >= (task.counter ?? 0)],
    ['cleared', clearedBy(links) >= (task.cleared ?? 0)],
    ['keys', task.keys === undefined || keysCharged(position.board, keys).length <= task.keys],
  ];
  return { links, missed: checks.find(([, isMet]) => !isMet)?.[0] ?? null };
}
