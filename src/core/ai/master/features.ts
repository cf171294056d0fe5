// The network's inputs, called features. They describe a board's situation: both seats' loads, counters and paces. Each
// is scaled to lie roughly between -1 and 1.
import { COUNTER_MAX, runAttack } from '../../rules/attack';
import { CELLS, COLUMNS } from '../../rules/board';
import type { Ruleset } from '../../rules/ruleset';
import { SPECIALS } from '../../rules/specials';
import { TICKS_PER_SECOND } from '../../rules/timing';
import type { BotView } from '../view';
import type { Forecast } from './forecast';
import { COUNTER, counterValue, DUE, KEPT, opponentLoad, type SearchState, THREAT } from './search-state';

/** The number of features that differ between lines of play. They come first, and the rest hold for a whole search. */
const LINE_FEATURES = 7;
export const FEATURES = LINE_FEATURES + 9;

/** Maps a value to between -1 and 1, with 0 at `usual`, so that no pace lies far outside those seen in training. */
const against = (value: number, usual: number): number => (value - usual) / (value + usual);

/** The marbles that an opponent usually sends in the time of one of our keys. */
const USUAL_SENDS: Record<Ruleset, number> = { classic: 1.2, quick: 2 };

const scaleLoad = (load: number): number => (Math.min(load, 130) - 50) / 20;

/** Makes the array of features, with those that hold for a whole search filled in. */
export function contextFeatures(
  view: BotView,
  { stepTicks, drip, clearing, sending, ruleset }: Forecast,
): Float64Array {
  const features = new Float64Array(FEATURES);
  const setting = [
    2 * against(stepTicks, 0.75 * TICKS_PER_SECOND),
    2 * against(drip * stepTicks, 0.3),
    3 * against(clearing * stepTicks, 2.5),
    3 * against(sending * stepTicks, USUAL_SENDS[ruleset]),
    2 * against(clearing * TICKS_PER_SECOND, 3),
    (2 * view.opponent.counter.value) / COUNTER_MAX - 1,
    Math.min(1, view.specials.length / SPECIALS.length),
    Math.min(1, view.opponent.specials.length / SPECIALS.length),
    // A constant, whose weight is a unit's bias.
    1,
  ];
  features.set(setting, LINE_FEATURES);
  return features;
}

/** Fills in the features of one line of play. `chained` is the most that a chain set up on the board would send. */
export function fillLineFeatures(
  features: Float64Array,
  state: SearchState,
  chained: number,
  forecast: Forecast,
): void {
  const due = state[DUE];
  const held = state[KEPT] + forecast.landed(due);
  const counter = counterValue(state[COUNTER]);
  const theirs = opponentLoad(state, due, forecast);
  features[0] = scaleLoad(held);
  features[1] = scaleLoad(state[KEPT] + forecast.owed(due));
  // How far the load reaches into the last dozen cells, and beyond them.
  features[2] = Math.min(20, Math.max(0, held - CELLS + 12)) / 8;
  features[3] = (3 * counter) / COUNTER_MAX - 1.5;
  features[4] = scaleLoad(theirs);
  // What the opponent would hold after the biggest burst in sight.
  features[5] = scaleLoad(theirs + runAttack(forecast.ruleset, COLUMNS, counter) + chained) - 0.5;
  features[6] = Math.min(chained, 80) / 20;
}

/** A hash of all that `fillLineFeatures` reads. It has 31 bits, so that a JavaScript engine keeps it as an integer. */
export function situationOf(state: SearchState, chained: number): number {
  const ours = state[DUE] ^ (counterValue(state[COUNTER]) << 14) ^ (state[KEPT] << 19);
  const theirs = chained ^ (state[THREAT] << 11);
  return Math.imul(Math.imul(theirs, 0x85ebca6b) ^ ours, 0x9e3779b1) >> 1;
}
