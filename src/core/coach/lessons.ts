// The costliest decisions of a seat, each with better keys that a person could find.

import type { GoalSize } from '../ai/plan';
import { solveShortest } from '../ai/shortest';
import type { BotView } from '../ai/view';
import { CELLS, countMarbles } from '../rules/board';
import { CLEAR_TICKS, msToTicks, TICKS_PER_SECOND } from '../rules/timing';
import type { ScoredDecision } from './accuracy';
import { Appraisal } from './appraisal';
import { type Outcome, sureOutcome } from './outcome';
import { type Reason, reasonFor } from './reasons';

const LESSONS = 3;
/** How many of the decisions that looked worst in the quick search get the wider one. */
const STUDIED = 9;
/** Advice is searched for within each of these numbers of keys. The shorter is preferred if it is nearly as good. */
const ADVICE_KEYS = [4, 7];
/** A difference of fewer points than this is within the error of the search. */
export const TOLERANCE = 2;
/**
 * Advice is ranked by its gain in points, less the share KEY_COST for each key. If it has no reason that a player can
 * see, only UNSEEN_SHARE of that counts.
 */
const KEY_COST = 0.05;
const UNSEEN_SHARE = 0.25;
/** Two lessons with the same reason within this time are taken to be one missed opportunity, and only one is kept. */
const REPEAT_TICKS = 8 * TICKS_PER_SECOND;
const FEWEST_NODE_LIMIT = 20_000;

export interface Lesson {
  view: BotView;
  played: string;
  /** What the played keys did, or null if they made no run. */
  made: Outcome | null;
  /** The fewest keys to a run of the size that was made, or null if that is not known. */
  fewest: number | null;
  /** The keys that the coach advises. */
  better: string;
  /** What `better` is sure to do. */
  outcome: Outcome;
  reason: Reason;
}

export interface Stakes {
  /** How far a point at this tick moves the chance of winning, in any unit. */
  weightAt(tick: number): number;
  /** The tick at which the round's clock runs out. */
  lastTick: number;
}

/** The fewest keys to a run as large as the decision's. It is null if the search gives up, or if no run was made. */
export function fewestKeys({ view, keys, outcome }: ScoredDecision): number | null {
  if (outcome === null) return null;
  return (
    solveShortest('exact', view.board, outcome.size as GoalSize, keys.length, FEWEST_NODE_LIMIT).keys
      ?.length ?? null
  );
}

function advise(decision: ScoredDecision, lastTick: number): { lesson: Lesson; merit: number }[] {
  const { view, keys: played, outcome: made } = decision;
  const appraisal = new Appraisal(view, 'study', Math.max(played.length, ...ADVICE_KEYS));
  const playedWorth = appraisal.follow(played).worth;
  return [...new Set(ADVICE_KEYS.map((depth) => appraisal.bestWithin(depth) ?? played))].flatMap((better) => {
    const outcome = sureOutcome(view, better);
    if (outcome === null || better === played) return [];
    const ticks = (better.length - 1) * msToTicks(view.stepMs) + outcome.links * CLEAR_TICKS;
    const gain = appraisal.follow(better).worth - playedWorth;
    if (gain < TOLERANCE || view.tick + ticks >= lastTick) return [];
    const reason = reasonFor(view.counter.value, { keys: played, outcome: made }, { keys: better, outcome });
    // A player would not believe that sending less is better, when there is no visible reason for it.
    if (reason === 'board' && outcome.sent < (made?.sent ?? 0)) return [];
    const merit = gain * (1 - KEY_COST * better.length) * (reason === 'board' ? UNSEEN_SHARE : 1);
    return [{ lesson: { view, played, made, fewest: fewestKeys(decision), better, outcome, reason }, merit }];
  });
}

const highest = <Item>(items: readonly Item[], count: number, score: (item: Item) => number): Item[] =>
  items.toSorted((a, b) => score(b) - score(a)).slice(0, count);

const repeats = (one: Lesson, other: Lesson): boolean =>
  one.reason === other.reason && Math.abs(one.view.tick - other.view.tick) < REPEAT_TICKS;

/** Picks a seat's lessons, with the costliest first. */
export function lessonsOf(decisions: readonly ScoredDecision[], { weightAt, lastTick }: Stakes): Lesson[] {
  // On a board that is already overflowing, every choice looks costly and none would have helped.
  const open = decisions.filter(
    ({ view, loss }) => (loss ?? 0) >= TOLERANCE && countMarbles(view.board) + view.incoming < CELLS,
  );
  const advice = highest(open, STUDIED, ({ view, loss }) => (loss ?? 0) * weightAt(view.tick)).flatMap(
    (decision) => highest(advise(decision, lastTick), 1, ({ merit }) => merit),
  );
  const ranked = highest(advice, STUDIED, ({ lesson, merit }) => merit * weightAt(lesson.view.tick)).map(
    ({ lesson }) => lesson,
  );
  return ranked
    .filter((lesson, rank) => !ranked.slice(0, rank).some((other) => repeats(lesson, other)))
    .slice(0, LESSONS);
}
