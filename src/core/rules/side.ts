// One seat's half of a round, and the three things that happen to it in a tick.

import type { Counter } from './attack';
import {
  addMarble,
  type Board,
  copyBoard,
  type Key,
  landingColumn,
  movesCursor,
  pressKey,
  ROWS,
} from './board';
import { removeRun, scoreLink } from './chain';
import type { RoundEvent, Seat } from './events';
import type { Marble } from './marble';
import { drawColour, type Stream } from './random';
import type { Ruleset } from './ruleset';
import type { Run } from './run';
import { maybeSpecial, type Special, STONE } from './specials';
import { CLEAR_TICKS, LANDING_GAP_TICKS } from './timing';

export interface Incoming {
  /** The first tick on which this marble may land. */
  readonly due: number;
  readonly stone: boolean;
}

export interface Clearing {
  readonly run: Run;
  readonly link: number;
  /** The tick on which the run is removed. */
  readonly until: number;
}

export interface Side {
  readonly seat: Seat;
  readonly ruleset: Ruleset;
  readonly specials: readonly Special[];
  board: Board;
  counter: Counter;
  incoming: Incoming[];
  clearing: Clearing | null;
  /** The first tick on which another incoming marble may land. */
  nextLanding: number;
  /** How many marbles the side has sent and cleared so far in the round. */
  sent: number;
  cleared: number;
  streams: { refill: Stream; landing: Stream; special: Stream };
}

export function copySide(side: Side): Side {
  const { refill, landing, special } = side.streams;
  return {
    ...side,
    board: copyBoard(side.board),
    incoming: side.incoming.slice(),
    streams: { refill: { ...refill }, landing: { ...landing }, special: { ...special } },
  };
}

/** Removes a run whose clearing time is up, refills the columns, and scores the next link if there is one. */
export function finishClear(side: Side, tick: number, events: RoundEvent[]): void {
  const { clearing, board, seat } = side;
  if (clearing?.until !== tick) return;
  const { cells, refills } = removeRun(board, clearing.run, () => deal(side, side.streams.refill));
  side.cleared += cells.length;
  side.clearing = null;
  events.push({ type: 'remove', seat, cells });
  for (const refill of refills) events.push({ type: 'add', seat, ...refill, from: 'refill' });
  scoreLine(side, clearing.link + 1, tick, events);
}

export function applyKey(side: Side, key: Key, tick: number, events: RoundEvent[]): void {
  const moved = (side.clearing === null || movesCursor(key)) && pressKey(side.board, key);
  events.push({ type: 'key', seat: side.seat, key, column: side.board.cursor, blocked: !moved });
  if (moved && !movesCursor(key)) scoreLine(side, 1, tick, events);
}

/** Lands one marble if one is due. Returns true if the board is full and not clearing, which loses the round. */
export function landOrOverflow(side: Side, tick: number, events: RoundEvent[]): boolean {
  if (side.incoming.length === 0 || side.incoming[0].due > tick || side.nextLanding > tick) return false;
  const column = landingColumn(side.board);
  const stack = side.board.columns[column];
  if (stack.marbles.length === ROWS) return side.clearing === null;
  const marble = side.incoming[0].stone ? STONE : deal(side, side.streams.landing);
  side.incoming.shift();
  side.nextLanding = tick + LANDING_GAP_TICKS;
  const end = addMarble(stack, marble);
  events.push({ type: 'add', seat: side.seat, column, marble, end, from: 'incoming' });
  return false;
}

/** The side as it will stand when its chain ends, counting only marbles that are already queued. */
export function afterChain(side: Side, nextTick: number): Side {
  if (side.clearing === null) return side;
  const copy = copySide(side);
  for (let tick = nextTick; ; tick++) {
    finishClear(copy, tick, []);
    if (copy.clearing === null) return copy;
    landOrOverflow(copy, tick, []);
  }
}

function deal(side: Side, colours: Stream): Marble {
  return maybeSpecial(drawColour(colours), side.specials, side.streams.special);
}

function scoreLine(side: Side, link: number, tick: number, events: RoundEvent[]): void {
  const scored = scoreLink(side, link);
  if (scored === null) return;
  side.counter = scored.counter;
  side.sent += scored.sent;
  side.clearing = { run: scored.run, link, until: tick + CLEAR_TICKS };
  events.push({ type: 'run', seat: side.seat, ...scored });
}
