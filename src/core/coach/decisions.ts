// Cuts a recorded round into the decisions that each seat made.
import { DEFAULT_DEPTH } from '../ai/plan';
import { type BotView, botView } from '../ai/view';
import { clamp } from '../common/range';
import { STEP_MS } from '../match/settings';
import type { Playback } from '../replay/playback';
import { type Board, copyBoard, pitchLine, pressKey } from '../rules/board';
import { loadOf } from '../rules/danger';
import { type KeyEvent, otherSeat, type RoundEvent, SEATS, type Seat } from '../rules/events';
import type { Round } from '../rules/round';
import { ticksToMs } from '../rules/timing';
import { type Outcome, withLink } from './outcome';

export const MAX_DECISION_KEYS = DEFAULT_DEPTH;

/** A player's pace, looking included, as the step delay of a bot. */
const meanStepMs = (ticks: number, keys: number): number =>
  clamp(Math.round(ticksToMs(ticks) / Math.max(1, keys)), STEP_MS);

/** Keys that do on the first one's board just what they did in the round, up to a match at most. */
export interface Decision {
  /** Just before the first key. Its step delay is the seat's mean time for a key in the round. */
  view: BotView;
  keys: string;
  /** How many of them moved nothing. */
  blocked: number;
  lastTick: number;
  /** As it really went, luck included. Null where the keys made no match. */
  outcome: Outcome | null;
  /** The other seat's marbles, held and incoming, as the match was made. */
  rivalLoad: number;
}

class Cutter {
  readonly decisions: Decision[] = [];
  private readonly keyTicks: ReadonlySet<number>;
  private readonly stepMs: number;
  private beforeKey: BotView | null = null;
  /** The open decision's board after its keys, with nothing landed since. */
  private shadow: Board | null = null;
  private inChain = false;

  constructor(
    private readonly seat: Seat,
    { keys, ticks }: Playback,
  ) {
    this.keyTicks = new Set(keys[seat].map(({ tick }) => tick));
    this.stepMs = meanStepMs(ticks, keys[seat].length);
  }

  beforeTick(round: Round): void {
    this.beforeKey = this.keyTicks.has(round.tick)
      ? botView(round, this.seat, round.tick, this.stepMs)
      : null;
  }

  hear(event: RoundEvent, round: Round): void {
    const { board, counter } = round.sides[this.seat];
    // A key during a chain can only move the cursor, and costs no time.
    if (event.type === 'key' && !this.inChain && this.beforeKey) this.press(event, this.beforeKey, board);
    if (event.type === 'remove') this.inChain = false;
    if (event.type !== 'match') return;
    const made = this.decisions[this.decisions.length - 1];
    if (event.link === 1)
      made.rivalLoad = loadOf(round.sides[otherSeat(this.seat)]) - event.sent - event.stones;
    made.outcome = withLink(made.outcome, event, counter);
    this.inChain = true;
    this.shadow = null;
  }

  private press(event: KeyEvent, view: BotView, after: Board): void {
    if (!this.shadowFollows(event, after)) {
      this.decisions.push({ view, keys: '', blocked: 0, lastTick: view.tick, outcome: null, rivalLoad: 0 });
      this.shadow = copyBoard(view.board);
      pressKey(this.shadow, event.key);
    }
    const open = this.decisions[this.decisions.length - 1];
    open.keys += event.key;
    open.blocked += Number(event.blocked);
    open.lastTick = view.tick;
  }

  /** It does not where the key used, or was blocked by, a marble that landed on the way. */
  private shadowFollows({ key, blocked }: KeyEvent, after: Board): boolean {
    const { shadow, decisions } = this;
    if (shadow === null || decisions[decisions.length - 1].keys.length === MAX_DECISION_KEYS) return false;
    return pressKey(shadow, key) !== blocked && pitchLine(shadow).join() === pitchLine(after).join();
  }
}

/** By seat. Plays the round from its start to its end. */
export function decisionsOf(playback: Playback): Decision[][] {
  const cutters = SEATS.map((seat) => new Cutter(seat, playback));
  playback.seek(0);
  while (!playback.ended) {
    for (const cutter of cutters) cutter.beforeTick(playback.round);
    for (const event of playback.step()) cutters[event.seat].hear(event, playback.round);
  }
  return cutters.map(({ decisions }) => decisions);
}
