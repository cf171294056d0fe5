// Finds what held a seat back most. The cost of a habit is how much more the seat would have cleared and sent with its
// rival's habit instead, as the logarithm of the ratio.
import { runAttack } from '../rules/attack';
import { CELLS } from '../rules/board';
import { roomAt } from '../rules/danger';
import type { Ruleset } from '../rules/ruleset';
import type { Decision } from './decisions';
import type { Habits } from './habits';

export type Cause =
  | 'no-clears'
  | 'slow-look'
  | 'slow-keys'
  | 'wasted-keys'
  | 'no-chains'
  | 'uncashed-counter'
  | 'burst'
  | 'none';

/** A large attack near the end of a round. */
export interface Burst {
  tick: number;
  sent: number;
  /** The free cells on the attacked board, less the marbles that were already queued for it. */
  freeCells: number;
}

/** The habits of a good player over a hundred clears. They stand in for the rival in a round played alone. */
export const parUnder = (ruleset: Ruleset): Habits => ({
  clears: 100,
  ticks: 9000,
  lookTicks: 3000,
  keys: 400,
  cleared: 440,
  // Those clears hold 135 runs, each of which sends at least what a three does.
  sent: 125 + 135 * runAttack(ruleset, 3, 1),
  chains: 30,
  gapTicks: 15,
  wasted: 20,
  droughtTicks: 0,
  counter: 1,
  fiveSends: runAttack(ruleset, 5, 1),
  room: CELLS / 2,
});

const BURST = { marbles: 12, withinTicks: 900 };
/** A board with fewer free cells than this was crowded. With more, no care would have saved it from the burst. */
const CROWDED_FREE_CELLS = CELLS / 2;
/** Making no run for this long, and for the last half of the round, outweighs every other cause. */
const DROUGHT_TICKS = 900;
export const HIGH_COUNTER = 10;
/** A habit that costs less than this is not named. */
const LEAST_COST = 0.05;

/** The rival's biggest chain near the end of the round that sent more than the board had free cells for, or null. */
export function finalBurst(rival: readonly Decision[], ticks: number): Burst | null {
  const bursts = rival
    .map(({ lastTick, outcome, rivalLoad }) => ({
      tick: lastTick,
      sent: outcome?.sent ?? 0,
      freeCells: roomAt(rivalLoad),
    }))
    .filter(
      ({ tick, sent, freeCells }) =>
        tick >= ticks - BURST.withinTicks && sent >= BURST.marbles && sent > freeCells,
    );
  return bursts.sort((a, b) => b.sent - a.sent)[0] ?? null;
}

const outputOf = ({ cleared, sent }: Habits): number => cleared + sent;
const usefulKeys = ({ keys, wasted, clears }: Habits): number => (keys - wasted) / clears;

function costsOfHabits(own: Habits, rival: Habits): [Cause, number][] {
  const saving = (ticks: number): number => -Math.log(Math.max(0.01, 1 - ticks / own.ticks));
  const longerClears = (usefulKeys(rival) - usefulKeys(own)) * own.gapTicks * own.clears;
  const richerClears = Math.log(outputOf(rival) / rival.clears / (outputOf(own) / own.clears));
  const fewerChains = own.chains / own.clears < rival.chains / rival.clears;
  const waste = saving((own.wasted - (own.keys * rival.wasted) / rival.keys) * own.gapTicks);
  return [
    ['slow-look', saving(own.lookTicks - (own.clears * rival.lookTicks) / rival.clears)],
    ['slow-keys', rival.gapTicks > 0 ? saving((own.keys - own.clears) * (own.gapTicks - rival.gapTicks)) : 0],
    ['wasted-keys', waste],
    // Wasted keys spoil chains too, and that is not the fault of the plan, so their cost is taken off.
    ['no-chains', fewerChains ? richerClears + saving(-Math.max(0, longerClears)) - Math.max(0, waste) : 0],
  ];
}

/** `rival` must have made at least one clear. `burst` is the attack that ended the seat's round, if there was one. */
export function causeOf(own: Habits, rival: Habits, burst: Burst | null): Cause {
  if (own.clears === 0 || own.droughtTicks > Math.max(DROUGHT_TICKS, own.ticks / 2)) return 'no-clears';
  const crowded = burst !== null && burst.freeCells < CROWDED_FREE_CELLS;
  const uncashed = own.counter >= HIGH_COUNTER;
  // A seat that kept up until the last burst was not outplayed, whatever its habits.
  if (burst !== null && outputOf(own) >= outputOf(rival) - burst.sent) {
    if (crowded) return 'burst';
    if (uncashed) return 'uncashed-counter';
  }
  const costs = costsOfHabits(own, rival);
  if (uncashed) costs.push(['uncashed-counter', Math.log(1 + own.fiveSends / outputOf(own)) / 2]);
  const [[cause, cost]] = costs.sort((a, b) => b[1] - a[1]);
  if (cost >= LEAST_COST) return cause;
  return burst === null ? 'none' : 'burst';
}
