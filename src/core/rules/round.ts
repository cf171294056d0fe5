import { type Board, CENTRE_COLUMN, COLUMNS, copyBoard, type Key, pitchLine } from './board';
import { otherSeat, type RoundEvent, type RunEvent, SEATS, type Seat } from './events';
import { type Goal, isSolo, judge, type Result } from './goal';
import { createStream, drawColour, type Stream } from './random';
import type { Ruleset } from './ruleset';
import { findRun } from './run';
import { applyKey, copySide, finishClear, landOrOverflow, type Side } from './side';
import type { Special } from './specials';
import { dripGap, FIRST_DRIP_TICK, INCOMING_TICKS } from './timing';

/** Raise this with any change that could alter how recorded keys play out. */
export const RULES_VERSION = 1;

export const STARTING_ROWS = [5, 7, 9] as const;
export type StartingRows = (typeof STARTING_ROWS)[number];

export interface RoundOptions {
  seed: string;
  ruleset: Ruleset;
  rows: StartingRows;
  goal: Goal;
  /** The specials that each seat may be dealt, if any. */
  specials: readonly [readonly Special[], readonly Special[]];
}

/** The whole state of a round. It is all plain data, so that it can be copied, hashed and rewound. */
export interface Round {
  readonly goal: Goal;
  /** The next tick to play, which is also the number of ticks played. */
  tick: number;
  nextDrip: number;
  sides: [Side, Side];
  result: Result | null;
}

/** Supplies a seat's key, or null for none. It is called once a tick for each seat, after a finished run is removed. */
export type KeyFor = (side: Side, tick: number) => Key | null;

/** Deals round `number` (counted from 1) of a seed. */
export function createRound({ seed, ruleset, rows, goal, specials }: RoundOptions, number: number): Round {
  const stream = (name: string): Stream => createStream(name, number, seed);
  const deal = stream('deal');
  const board = dealBoard(deal, rows);
  const counter = { colour: drawColour(deal), value: 1 };
  const createSide = (seat: Seat): Side => ({
    seat,
    ruleset,
    specials: specials[seat],
    board: copyBoard(board),
    counter,
    incoming: [],
    clearing: null,
    nextLanding: 0,
    sent: 0,
    cleared: 0,
    streams: { refill: stream('refill'), landing: stream('landing'), special: stream('special') },
  });
  const sides: Round['sides'] = [createSide(0), createSide(1)];
  return { goal, tick: 0, nextDrip: FIRST_DRIP_TICK, sides, result: null };
}

export function dealBoard(stream: Stream, rows: number): Board {
  for (;;) {
    const columns = Array.from({ length: COLUMNS }, () => ({
      marbles: Array.from({ length: rows }, () => drawColour(stream)),
      above: Math.floor(rows / 2),
    }));
    const board = { columns, cursor: CENTRE_COLUMN };
    if (findRun(pitchLine(board)) === null) return board;
  }
}

export function copyRound(round: Round): Round {
  return { ...round, sides: [copySide(round.sides[0]), copySide(round.sides[1])] };
}

const FIRST_SEAT = [0] as const;
export const activeSeats = (goal: Goal): readonly Seat[] => (isSolo(goal) ? FIRST_SEAT : SEATS);

/** Plays one tick for `seats`, changing the round in place, and returns its events. A finished round is left alone. */
export function stepRound(round: Round, keyFor: KeyFor, seats = activeSeats(round.goal)): RoundEvent[] {
  const events: RoundEvent[] = [];
  if (round.result !== null) return events;
  const { tick, sides, goal } = round;
  if (tick === round.nextDrip && goal.kind !== 'free') {
    for (const seat of seats) enqueue(sides[seat], 1, false, tick);
    round.nextDrip += dripGap(tick);
  }
  const overflowed: Seat[] = [];
  for (const seat of seats) {
    const side = sides[seat];
    finishClear(side, tick, events);
    const key = keyFor(side, tick);
    if (key !== null) applyKey(side, key, tick, events);
    if (landOrOverflow(side, tick, events)) overflowed.push(seat);
  }
  // Attacks join the queues after both seats have moved, so the seats' order cannot matter.
  for (const event of events) {
    if (event.type === 'run' && !isSolo(goal)) queueAttack(sides[otherSeat(event.seat)], event, tick);
  }
  round.tick++;
  round.result = judge(goal, sides, overflowed, round.tick);
  return events;
}

export function queueAttack(target: Side, { sent, stones }: RunEvent, tick: number): void {
  enqueue(target, sent, false, tick);
  enqueue(target, stones, true, tick);
}

function enqueue(side: Side, count: number, stone: boolean, tick: number): void {
  for (let added = 0; added < count; added++) side.incoming.push({ due: tick + INCOMING_TICKS, stone });
}
