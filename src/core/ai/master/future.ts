// One line of play, as a row of integers: a packed board, then what the search knows beside it.
import { COUNTER_MAX, FIVE_FACTOR, linkBonus } from '../../rules/attack';
import { COLUMNS, countMarbles } from '../../rules/board';
import { CLEAR_TICKS } from '../../rules/timing';
import { codeOf, packBoard, runColour, runSize, WORDS } from '../packed-board';
import { landInert, resolvePacked } from '../packed-chain';
import type { BotView } from '../view';

export type Future = Int32Array;

/** The counter's value, and below it three bits for its colour. */
export const COUNTER = WORDS;
/** Marbles on the board, counting any that found no room. */
export const LOAD = WORDS + 1;
/** Ticks since the plan's first key. */
export const ELAPSED = WORDS + 2;
/** Marbles that the last chain sent, that it removed for good, and that refills replaced. */
export const SENT = WORDS + 3;
export const REMOVED = WORDS + 4;
export const REFILLED = WORDS + 5;
/** The opponent's marbles, held and incoming, plus all that it is expected to have cleared since the start. */
export const THREAT = WORDS + 6;
const LINKS = WORDS + 7;
export const FUTURE_WORDS = WORDS + 8;

export const counterValue = (counter: number): number => counter >> 3;

export function startFuture({ board, counter, opponent }: BotView): Future {
  const future = new Int32Array(FUTURE_WORDS);
  future.set(packBoard(board));
  future[COUNTER] = (counter.value << 3) | codeOf(counter.colour);
  future[LOAD] = countMarbles(board);
  future[THREAT] = countMarbles(opponent.board) + opponent.incoming;
  return future;
}

export function sentBy(run: number, link: number, counter: number): number {
  const size = runSize(run);
  return linkBonus(link) + (size === COLUMNS ? FIVE_FACTOR * counterValue(counter) : size - 2);
}

function counterAfter(run: number, counter: number): number {
  if (runSize(run) === COLUMNS) return (1 << 3) | runColour(run);
  if (runColour(run) !== (counter & 7)) return counter;
  return (Math.min(COUNTER_MAX, counterValue(counter) + runSize(run) - 2) << 3) | (counter & 7);
}

/** Lets time pass. `arrivals` holds how many marbles will have landed by each tick; time stops at its end. */
export function wait(future: Future, ticks: number, arrivals: Int16Array): void {
  const until = Math.min(future[ELAPSED] + ticks, arrivals.length - 1);
  const landing = arrivals[until] - arrivals[future[ELAPSED]];
  for (let landed = 0; landed < landing; landed++) landInert(future);
  future[LOAD] += landing;
  future[ELAPSED] = until;
}

function playLink(future: Future, run: number, link: number, arrivals: Int16Array): void {
  future[LINKS] = link;
  future[REFILLED] += runSize(run);
  future[SENT] += sentBy(run, link, future[COUNTER]);
  future[COUNTER] = counterAfter(run, future[COUNTER]);
  wait(future, CLEAR_TICKS, arrivals);
}

/** Plays and scores the chain on the line, against the clock. Returns the number of links. */
export function playChain(future: Future, arrivals: Int16Array): number {
  future[LINKS] = future[SENT] = future[REFILLED] = 0;
  future[REMOVED] = resolvePacked(future, playLink, arrivals);
  future[LOAD] -= future[REMOVED];
  future[REFILLED] -= future[REMOVED];
  return future[LINKS];
}
