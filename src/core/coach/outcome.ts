// What some keys are sure to do on a board, by the real rules.
import { type Counter, scoreRun } from '../rules/attack';
import { type Board, copyBoard, type Key, pitchLine, pressKey } from '../rules/board';
import { resolveLink } from '../rules/chain';
import type { MatchEvent } from '../rules/events';
import { UNDEALT } from '../rules/marble';
import { findRun } from '../rules/run';
import { stonesSent } from '../rules/specials';

/** A match, with the links that follow it. */
export interface Outcome {
  /** Of the first match. */
  size: number;
  links: number;
  /** With stones. */
  sent: number;
  fives: number;
  /** Its value afterwards. */
  counter: number;
}

/** Adds a link to what its chain has done so far. */
export function withLink(
  soFar: Outcome | null,
  { run, link, sent, stones }: Omit<MatchEvent, 'type' | 'seat'>,
  counter: Counter,
): Outcome {
  return {
    size: soFar?.size ?? run.size,
    links: link,
    sent: (soFar?.sent ?? 0) + sent + stones,
    fives: (soFar?.fives ?? 0) + Number(run.size === 5),
    counter: counter.value,
  };
}

/**
 * Null unless every key moves something and the last makes the first match. The count stops when a refill
 * reaches the line, so it holds whatever is dealt.
 */
export function sureOutcome(start: { board: Board; counter: Counter }, keys: string): Outcome | null {
  const board = copyBoard(start.board);
  for (const key of keys) if (findRun(pitchLine(board)) !== null || !pressKey(board, key as Key)) return null;
  let outcome: Outcome | null = null;
  for (let link = 1, { counter } = start; !pitchLine(board).includes(UNDEALT); link++) {
    const run = findRun(pitchLine(board));
    if (run === null) break;
    const scored = scoreRun(run, link, counter);
    counter = scored.counter;
    outcome = withLink(outcome, { run, link, sent: scored.sent, stones: stonesSent(board, run) }, counter);
    resolveLink(board, run, () => UNDEALT);
  }
  return outcome;
}
