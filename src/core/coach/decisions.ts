// Cuts a recorded round into the decisions that each seat made.

import { DEFAULT_DEPTH } from '../ai/plan';
import { type BotView, botView } from '../ai/view';
import { clamp } from '../common/range';
import type { Clear, KeyPress } from '../match/clears';
import { parseKeys } from '../match/key-log';
import type { RoundRecord } from '../match/record';
import { STEP_MS } from '../match/settings';
import { type Board, boardAfter, pitchLine, pressKey } from '../rules/board';
import type { Seat } from '../rules/events';
import type { Round } from '../rules/round';
import { ticksToMs } from '../rules/timing';
import { type Outcome, outcomeOfChain } from './outcome';

export const MAX_DECISION_KEYS = DEFAULT_DEPTH;

/** A player's mean time for a key, including the time spent looking, as a bot's step delay. */
const meanStepMs = (ticks: number, keys: number): number =>
  clamp(Math.round(ticksToMs(ticks) / Math.max(1, keys)), STEP_MS);

/**
 * A sequence of keys that can be assessed from one board. Pressed on the board that the first key found, they do just
 * what they did in the round. Only the last key can make a run.
 */
export interface Decision {
  /** What the seat saw just before the first key. Its step delay is the seat's mean time for a key in the round. */
  view: BotView;
  keys: string;
  /** How many of the keys moved nothing. */
  blocked: number;
  lastTick: number;
  /** The chain as it really went, including luck. It is null if the keys made no run. */
  outcome: Outcome | null;
  /** The other seat's marbles, held and incoming, when the run was made. */
  rivalLoad: number;
}

/** Keeps what one seat saw just before each of its keys from the tick `from` on, while a round is played back. */
export class SeatViews {
  private readonly views = new Map<number, BotView>();
  private readonly keyTicks: ReadonlySet<number>;
  private readonly stepMs: number;

  constructor(
    { keys, ticks }: RoundRecord,
    private readonly seat: Seat,
    from = 0,
  ) {
    this.keyTicks = new Set(parseKeys(keys[seat]).flatMap(({ tick }) => (tick < from ? [] : tick)));
    this.stepMs = meanStepMs(ticks - from, this.keyTicks.size);
  }

  beforeTick(round: Round): void {
    if (this.keyTicks.has(round.tick))
      this.views.set(round.tick, botView(round, this.seat, round.tick, this.stepMs));
  }

  before({ tick }: KeyPress): BotView {
    return this.views.get(tick) as BotView;
  }
}

/**
 * Whether a key does on the decision's own board what it did on `real`, the board in the round. It does not if it
 * moved, or was blocked by, a marble that landed after the decision began.
 */
function canExtend({ view, keys }: Decision, { key, blocked }: KeyPress, real: Board): boolean {
  const board = boardAfter(view.board, keys);
  return (
    keys.length < MAX_DECISION_KEYS &&
    pressKey(board, key) !== blocked &&
    pitchLine(board).join() === pitchLine(boardAfter(real, key)).join()
  );
}

/** Most clears are one decision. A long one, or one that a landing got in the way of, is several. */
export function decisionsIn({ presses, links }: Clear, views: SeatViews): Decision[] {
  const decisions: Decision[] = [];
  // A key during a chain can only move the cursor, and costs no time.
  for (const press of presses.filter(({ duringChain }) => !duringChain)) {
    const view = views.before(press);
    let open = decisions.at(-1);
    if (open === undefined || !canExtend(open, press, view.board)) {
      open = { view, keys: '', blocked: 0, lastTick: view.tick, outcome: null, rivalLoad: 0 };
      decisions.push(open);
    }
    open.keys += press.key;
    open.blocked += Number(press.blocked);
    open.lastTick = press.tick;
  }
  if (links.length > 0)
    Object.assign(decisions[decisions.length - 1], {
      outcome: outcomeOfChain(links),
      rivalLoad: links[0].rivalLoad,
    });
  return decisions;
}
