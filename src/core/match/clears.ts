// Turns a round into a record for each clear. The tallies, the rating and the coach are all read from these records.

import type { ScoredLink } from '../rules/chain';
import { loadOf } from '../rules/danger';
import { otherSeat, type RoundEvent } from '../rules/events';
import type { Round } from '../rules/round';
import type { TimedKey } from './key-log';

export interface KeyPress extends TimedKey {
  /** The key moved nothing. */
  blocked: boolean;
  /** The chain of the clear before was still running, so the key could only move the cursor. */
  duringChain: boolean;
}

interface PlayedLink extends ScoredLink {
  tick: number;
  /** The other seat's marbles, held and incoming, before this link's attack joined them. */
  rivalLoad: number;
}

/**
 * The keys that led to a run, and the chain that followed. A seat's last record has no links: it holds the keys
 * that were pressed after the seat's last run.
 */
export interface Clear {
  /** The tick of the key that made the clear before this one, or 0 for the first. */
  startTick: number;
  /** The tick on which the chain before this one ended, or 0 for the first. */
  freeTick: number;
  presses: KeyPress[];
  links: PlayedLink[];
  /** The marbles that its links took off the board. */
  cleared: number;
}

/** Each seat's clears, in the order that they were made. */
export type RoundClears = [Clear[], Clear[]];

const openClear = (tick: number): Clear => ({
  startTick: tick,
  freeTick: tick,
  presses: [],
  links: [],
  cleared: 0,
});

/** Builds the records from a round's events, whether the round is live or played back. */
export class ClearLog {
  readonly clears: RoundClears = [[openClear(0)], [openClear(0)]];
  private readonly inChain = [false, false];

  /** Takes the events of one tick, and the round as that tick left it. */
  add(events: readonly RoundEvent[], round: Round): void {
    for (const event of events) this.addEvent(event, round);
  }

  private addEvent(event: RoundEvent, round: Round): void {
    const { seat } = event;
    const tick = round.tick - 1;
    const clears = this.clears[seat];
    const open = clears[clears.length - 1];
    if (event.type === 'key') {
      open.presses.push({ tick, key: event.key, blocked: event.blocked, duringChain: this.inChain[seat] });
    } else if (event.type === 'run') {
      // The next clear opens at once, as the cursor can move while this one's chain runs.
      if (event.link === 1) clears.push(openClear(tick));
      const rivalLoad = loadOf(round.sides[otherSeat(seat)]) - event.sent - event.stones;
      // The fields are listed because spreading the event makes long replays much slower to check.
      const { run, link, sent, stones, counter } = event;
      clears[clears.length - 2].links.push({ run, link, sent, stones, counter, tick, rivalLoad });
      this.inChain[seat] = true;
    } else if (event.type === 'remove') {
      clears[clears.length - 2].cleared += event.cells.length;
      open.freeTick = tick;
      this.inChain[seat] = false;
    }
  }
}
