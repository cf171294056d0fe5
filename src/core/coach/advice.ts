// The one rule for advice: it must be better than what was played by the count in count.ts, or as good and quicker.

import type { BotView } from '../ai/view';
import { keysCharged, type Task } from '../exercise/task';
import { runAttack } from '../rules/attack';
import { boardAfter, countMarbles } from '../rules/board';
import { resolveChain } from '../rules/chain';
import { roomAt } from '../rules/danger';
import { CLEAR_TICKS, msToTicks } from '../rules/timing';
import { countOf, STEP_COUNT } from './count';
import type { Decision } from './decisions';
import { type Outcome, outcomeOfChain, sureOutcome } from './outcome';

/** Advice that gains nothing by the count must save at least this many keys. */
const KEYS_SAVED = 2;

export interface Lesson {
  view: BotView;
  played: string;
  /** What the played keys did, or null if they made no run. */
  made: Outcome | null;
  /** The keys that the coach advises. */
  better: string;
  /** What `better` is sure to do. */
  outcome: Outcome;
  /** `better` would have won the round, or has a higher count, or has the same count in fewer keys. */
  reason: 'knock-out' | 'more' | 'quicker';
  /** The goal of "Try it". `better` meets it, and `played` does not. */
  task: Task;
}

/** The free cells on the other board, less the marbles that are queued for it. */
export const roomOpposite = ({ opponent }: BotView): number =>
  roomAt(countMarbles(opponent.board) + opponent.incoming);

/** The tick on which the advice's chain would have ended, at the player's own mean pace. */
export const endTickOf = ({ view, better, outcome }: Lesson): number =>
  view.tick + (better.length - 1) * msToTicks(view.stepMs) + outcome.links * CLEAR_TICKS;

/** How much higher the advice's count is than that of the move which was played. */
export const gainOf = ({ view, made, outcome }: Lesson): number =>
  countOf(outcome, view.counter.value).total - countOf(made, view.counter.value).total;

/**
 * The played move's outcomes that advice has to beat. A marble that landed during the chain may have cut it short, so
 * the move is also taken as it plays on the board alone.
 */
function outcomesOf({ view, keys, outcome }: Decision): (Outcome | null)[] {
  const { links, sureLinks } = resolveChain({ ...view, board: boardAfter(view.board, keys) });
  return [outcome, outcomeOfChain(links), outcomeOfChain(sureLinks)];
}

/** The lesson that advises `better` in place of the decision's keys, or null if the rule does not allow it. */
export function lessonFrom(decision: Decision, better: string): Lesson | null {
  const { view, keys: played, outcome: made } = decision;
  const outcome = sureOutcome(view, better);
  if (outcome === null) return null;
  const count = countOf(outcome, view.counter.value);
  const counts = outcomesOf(decision).map((each) => countOf(each, view.counter.value));
  // Keys that made no run yet are held to the least that they could have led to, which is a three.
  const toBeat = Math.max(runAttack(view.ruleset, 3, 1), ...counts.map(({ total }) => total));
  const isQuicker = keysCharged(view.board, played).length - better.length >= KEYS_SAVED;
  if (counts.some(({ sent }) => sent > count.sent) || count.total < toBeat) return null;

  const lesson = { view, played, made, better, outcome };
  const withCounter = { sent: count.sent, ...(count.steps > 0 && { counter: outcome.counter }) };
  if (count.total === toBeat)
    return isQuicker ? { ...lesson, reason: 'quicker', task: { ...withCounter, keys: better.length } } : null;
  return { ...lesson, reason: 'more', task: count.sent > toBeat ? { sent: count.sent } : withCounter };
}

/** Whether the advice is a five that looks better only because it spends a counter which the played move kept. */
export function onlySpendsCounter({ view, made, outcome }: Lesson): boolean {
  const worth = (each: Outcome | null): number =>
    (each?.sent ?? 0) + STEP_COUNT * (each?.counter ?? view.counter.value);
  return outcome.fives > 0 && worth(outcome) <= worth(made);
}
