// Predicts what the opponent and the drip will do, from the pace that the round has shown so far.
import type { Ruleset } from '../../rules/ruleset';
import { RARITY, STONES_PER_REFUGEE } from '../../rules/specials';
import { dripGap, INCOMING_TICKS, LANDING_GAP_TICKS, msToTicks, TICKS_PER_SECOND } from '../../rules/timing';
import type { BotView } from '../view';

/** Until the round shows otherwise, the opponent is assumed to clear and send this many marbles per key of ours. */
const GUESSES: Record<Ruleset, { clears: number; sends: number }> = {
  classic: { clears: 2.8, sends: 1.1 },
  quick: { clears: 1.8, sends: 2 },
};
/** That guess is given the same weight as this many ticks of real play. */
const GUESS_TICKS = 4 * TICKS_PER_SECOND;

/** A forecast from one view of a round. Its methods take a number of ticks, counted from that view. */
export class Forecast {
  readonly ruleset: Ruleset;
  readonly stepTicks: number;
  /** Rates in marbles per tick: the drip, what the opponent clears, and what it sends. */
  readonly drip: number;
  readonly clearing: number;
  readonly sending: number;
  private readonly queued: number;

  constructor({ opponent, incoming, ruleset, tick, stepMs }: BotView) {
    this.ruleset = ruleset;
    this.stepTicks = msToTicks(stepMs);
    const rate = (total: number, guess: number): number =>
      (total + (guess * GUESS_TICKS) / this.stepTicks) / (tick + GUESS_TICKS);
    const refugees = opponent.specials.filter((special) => special === 'refugee').length / RARITY;
    this.drip = 1 / dripGap(tick);
    this.clearing = rate(opponent.cleared, GUESSES[ruleset].clears);
    this.sending =
      rate(opponent.sent, GUESSES[ruleset].sends) + this.clearing * refugees * STONES_PER_REFUGEE;
    this.queued = incoming;
  }

  /** How many marbles will have joined our incoming queue after `ticks`, including those that are in it now. */
  owed(ticks: number): number {
    return this.queued + (this.drip + this.sending) * ticks;
  }

  /** How many of the marbles that are owed will have landed after `ticks`. */
  landed(ticks: number): number {
    const due =
      ticks < INCOMING_TICKS ? (this.queued * ticks) / INCOMING_TICKS : this.owed(ticks - INCOMING_TICKS);
    return Math.min(due, ticks / LANDING_GAP_TICKS) | 0;
  }

  /** How many marbles the opponent will have cleared after `ticks`, less those that the drip adds. */
  drained(ticks: number): number {
    return ((this.clearing - this.drip) * ticks) | 0;
  }
}
