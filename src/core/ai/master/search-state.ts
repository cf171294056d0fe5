// The state at the end of a line of play, as an array of integers: a marked board (see ../packed-chain.ts), followed by
// the words whose indices are defined here.
import { COUNTER_MAX, linkBonus, runAttack } from '../../rules/attack';
import { COLUMNS, countMarbles, MIN_COLUMN } from '../../rules/board';
import type { Ruleset } from '../../rules/ruleset';
import { STONES_PER_REFUGEE } from '../../rules/specials';
import { CLEAR_TICKS } from '../../rules/timing';
import { codeOf, lineOf, packedRun, runColour, runSize } from '../packed-board';
import { hasMarks, landInert, MARKED_WORDS, packMarked, refugeesIn, resolvePacked } from '../packed-chain';
import type { BotView } from '../view';
import type { Forecast } from './forecast';

export type SearchState = Int32Array;

/** The counter: its colour in the low three bits, and its value above them. */
export const COUNTER = MARKED_WORDS;
/** The marbles on the board at the start of the search, less those removed since. */
export const KEPT = MARKED_WORDS + 1;
/** How many marbles the last chain cleared, and how many it sent. */
export const CLEARED = MARKED_WORDS + 2;
export const SENT = MARKED_WORDS + 3;
/** Both count ticks from the view. Marbles have been landed up to CLOCK, and the next key is due at DUE. */
export const CLOCK = MARKED_WORDS + 4;
export const DUE = MARKED_WORDS + 5;
/** The opponent's marbles, held and incoming, plus all that it is expected to have cleared since the start. */
export const THREAT = MARKED_WORDS + 6;
export const STATE_WORDS = MARKED_WORDS + 7;

export const counterValue = (counter: number): number => counter >> 3;

export function startState({ board, counter, opponent }: BotView, { stepTicks }: Forecast): SearchState {
  const state = new Int32Array(STATE_WORDS);
  state.set(packMarked(board));
  state[COUNTER] = (counter.value << 3) | codeOf(counter.colour);
  state[KEPT] = countMarbles(board);
  state[DUE] = stepTicks;
  state[THREAT] = countMarbles(opponent.board) + opponent.incoming;
  return state;
}

export const sentBy = (run: number, link: number, counter: number, ruleset: Ruleset): number =>
  runAttack(ruleset, runSize(run), counterValue(counter)) + linkBonus(link);

function counterAfter(run: number, counter: number): number {
  if (runSize(run) === COLUMNS) return (1 << 3) | runColour(run);
  if (runColour(run) !== (counter & 7)) return counter;
  return (Math.min(COUNTER_MAX, counterValue(counter) + runSize(run) - 2) << 3) | (counter & 7);
}

export const opponentLoad = (state: SearchState, ticks: number, forecast: Forecast): number =>
  Math.max(COLUMNS * MIN_COLUMN, state[THREAT] - forecast.drained(ticks));

function landUntil(state: SearchState, ticks: number, forecast: Forecast): void {
  const landed = forecast.landed(ticks);
  for (let count = forecast.landed(state[CLOCK]); count < landed; count++) landInert(state);
  state[CLOCK] = ticks;
}

/** Lets time pass until the next key is due. */
export function awaitKey(state: SearchState, forecast: Forecast): void {
  landUntil(state, state[DUE], forecast);
  state[DUE] += forecast.stepTicks;
}

function playLink(state: SearchState, run: number, link: number, forecast: Forecast): void {
  const stones = hasMarks(state) ? STONES_PER_REFUGEE * refugeesIn(state, run) : 0;
  state[SENT] += sentBy(run, link, state[COUNTER], forecast.ruleset) + stones;
  state[CLEARED] += runSize(run);
  state[COUNTER] = counterAfter(run, state[COUNTER]);
  landUntil(state, state[CLOCK] + CLEAR_TICKS, forecast);
}

/** Plays out the chain on the line, with marbles landing as its time passes. Returns false if the line has no run. */
export function playPackedChain(state: SearchState, forecast: Forecast): boolean {
  if (packedRun(lineOf(state)) === 0) return false;
  const threat = opponentLoad(state, state[CLOCK], forecast) + forecast.drained(state[CLOCK]);
  state[SENT] = state[CLEARED] = 0;
  const removed = resolvePacked(state, playLink, forecast);
  state[KEPT] -= removed;
  // A bomb removes more marbles than the run holds.
  state[CLEARED] = Math.max(removed, state[CLEARED]);
  state[THREAT] = threat + state[SENT];
  state[DUE] = Math.max(state[DUE], state[CLOCK]);
  return true;
}
