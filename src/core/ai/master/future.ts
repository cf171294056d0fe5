// One line of play, as a row of integers: a marked board, then what the search knows beside it.
import { COUNTER_MAX, FIVE_FACTOR, linkBonus } from '../../rules/attack';
import { COLUMNS, countMarbles, MIN_COLUMN } from '../../rules/board';
import { STONES_PER_REFUGEE } from '../../rules/specials';
import { CLEAR_TICKS } from '../../rules/timing';
import { codeOf, lineOf, packedRun, runColour, runSize } from '../packed-board';
import { hasMarks, landInert, MARKED_WORDS, packMarked, refugeesIn, resolvePacked } from '../packed-chain';
import type { BotView } from '../view';
import type { Forecast } from './forecast';

export type Future = Int32Array;

/** The counter's value, and below it three bits for its colour. */
export const COUNTER = MARKED_WORDS;
/** The marbles at the start, less those removed since. */
export const KEPT = MARKED_WORDS + 1;
/** Marbles that the last chain cleared, and that it sent. */
export const CLEARED = MARKED_WORDS + 2;
export const SENT = MARKED_WORDS + 3;
/** In ticks from the view: how far marbles have landed, and when the next key is due. */
export const CLOCK = MARKED_WORDS + 4;
export const DUE = MARKED_WORDS + 5;
/** The opponent's marbles, held and incoming, plus all that it is expected to have cleared since the start. */
export const THREAT = MARKED_WORDS + 6;
export const FUTURE_WORDS = MARKED_WORDS + 7;

export const counterValue = (counter: number): number => counter >> 3;

export function startFuture({ board, counter, opponent }: BotView, { stepTicks }: Forecast): Future {
  const future = new Int32Array(FUTURE_WORDS);
  future.set(packMarked(board));
  future[COUNTER] = (counter.value << 3) | codeOf(counter.colour);
  future[KEPT] = countMarbles(board);
  future[DUE] = stepTicks;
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

export const opponentLoad = (future: Future, ticks: number, forecast: Forecast): number =>
  Math.max(COLUMNS * MIN_COLUMN, future[THREAT] - forecast.drained(ticks));

function landUntil(future: Future, ticks: number, forecast: Forecast): void {
  const landed = forecast.landed(ticks);
  for (let count = forecast.landed(future[CLOCK]); count < landed; count++) landInert(future);
  future[CLOCK] = ticks;
}

/** Lets time pass until the next key is due. */
export function awaitKey(future: Future, forecast: Forecast): void {
  landUntil(future, future[DUE], forecast);
  future[DUE] += forecast.stepTicks;
}

function playLink(future: Future, run: number, link: number, forecast: Forecast): void {
  const stones = hasMarks(future) ? STONES_PER_REFUGEE * refugeesIn(future, run) : 0;
  future[SENT] += sentBy(run, link, future[COUNTER]) + stones;
  future[CLEARED] += runSize(run);
  future[COUNTER] = counterAfter(run, future[COUNTER]);
  landUntil(future, future[CLOCK] + CLEAR_TICKS, forecast);
}

/** Plays out any match on the line, against the clock, and says whether there was one. */
export function playChain(future: Future, forecast: Forecast): boolean {
  if (packedRun(lineOf(future)) === 0) return false;
  const threat = opponentLoad(future, future[CLOCK], forecast) + forecast.drained(future[CLOCK]);
  future[SENT] = future[CLEARED] = 0;
  const removed = resolvePacked(future, playLink, forecast);
  future[KEPT] -= removed;
  // A bomb removes more than was matched.
  future[CLEARED] = Math.max(removed, future[CLEARED]);
  future[THREAT] = threat + future[SENT];
  future[DUE] = Math.max(future[DUE], future[CLOCK]);
  return true;
}
