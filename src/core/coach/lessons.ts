// Picks the few moves of a seat that are most worth playing again. `master` proposes better keys and may veto them,
// but only the rule in advice.ts lets them be shown.

import { longestChain } from '../ai/chains';
import { CELLS, countMarbles } from '../rules/board';
import { TICKS_PER_SECOND } from '../rules/timing';
import { type ScoredDecision, TOLERANCE } from './accuracy';
import { endTickOf, gainOf, type Lesson, lessonFrom, onlySpendsCounter } from './advice';
import { Appraisal } from './appraisal';
import type { KnockOuts } from './knock-out';
import { describeReason } from './lesson-words';

const LESSONS = 3;
/** How many of the decisions that looked worst in the quick search get the wider one. */
const STUDIED = 14;
/** Advice is searched for within each of these numbers of keys. */
const ADVICE_KEYS = [2, 4, 7];
/** The longest chain within this many keys is proposed too, because chains are what most players have to learn. */
const CHAIN_KEYS = 4;
/** Of two pieces of advice for one board, the longer must gain this much more for each extra key. */
const GAIN_A_KEY = 1;
/** Lessons this close together are taken to be one missed opportunity, and only the best is kept. */
const REPEAT_TICKS = 5 * TICKS_PER_SECOND;

interface Context {
  /** The tick at which the round ended. */
  lastTick: number;
  /** Null in a round played alone. */
  knockOuts: KnockOuts | null;
  /** The lessons that the review already has for the other seat. */
  given: readonly Lesson[];
}

const highest = <Item>(items: readonly Item[], count: number, score: (item: Item) => number): Item[] =>
  items.toSorted((a, b) => score(b) - score(a)).slice(0, count);

function advise(decision: ScoredDecision, lastTick: number): Lesson[] {
  const { view, keys: played, outcome: made } = decision;
  const appraisal = new Appraisal(view, 'study', Math.max(played.length, ...ADVICE_KEYS));
  const playedWorth = appraisal.follow(played).worth;
  const proposed = ADVICE_KEYS.map((depth) => appraisal.bestWithin(depth) ?? played);
  return (
    [...new Set([...proposed, longestChain(view.board, CHAIN_KEYS).keys])]
      .flatMap((better) => lessonFrom(decision, better) ?? [])
      .filter((lesson) => endTickOf(lesson) < lastTick && !onlySpendsCounter(lesson))
      // Keys that made no run may have been the start of something good, so only shorter advice is fair to them.
      .filter(({ better }) => made !== null || better.length < played.length)
      .filter(({ better }) => appraisal.follow(better).worth >= playedWorth + TOLERANCE)
  );
}

const keysSavedBy = ({ played, better }: Lesson): number => played.length - better.length;

/** Picks a seat's lessons: a missed knock-out first, and then those that gain most by the count. */
export function lessonsOf(decisions: readonly ScoredDecision[], context: Context): Lesson[] {
  // On a board that is already overflowing, every choice looks costly and none would have helped.
  const open = decisions.filter(
    ({ view, loss }) => (loss ?? 0) >= TOLERANCE && countMarbles(view.board) + view.incoming < CELLS,
  );
  const advice = highest(open, STUDIED, ({ loss }) => loss ?? 0).map((each) =>
    advise(each, context.lastTick),
  );
  const ranked = advice
    .flatMap((choices) => highest(choices, 1, (each) => gainOf(each) - GAIN_A_KEY * each.better.length))
    .sort((a, b) => gainOf(b) - gainOf(a) || keysSavedBy(b) - keysSavedBy(a));
  const knockOut = context.knockOuts?.easiest(decisions, advice.flat());

  const chosen: Lesson[] = [];
  const sentences = new Set(context.given.map(describeReason));
  for (const lesson of knockOut ? [knockOut, ...ranked] : ranked) {
    const sentence = describeReason(lesson);
    const repeats = chosen.some(({ view }) => Math.abs(view.tick - lesson.view.tick) < REPEAT_TICKS);
    if (repeats || sentences.has(sentence)) continue;
    chosen.push(lesson);
    sentences.add(sentence);
  }
  return chosen.slice(0, LESSONS);
}
