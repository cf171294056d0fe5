// Scores a seat's decisions by how many of `master`'s points each one gave up.
import { Appraisal } from './appraisal';
import type { Decision } from './decisions';

/** A decision that gives up this many points scores 50 out of 100. */
const HALF_LOSS = 8;
/** A difference of fewer points than this is within the error of the search. */
export const TOLERANCE = 2;

export interface ScoredDecision extends Decision {
  /** The points given up, compared with the best play at the player's own pace. It is null if that cannot be told. */
  loss: number | null;
}

export function scoreDecision(decision: Decision): ScoredDecision {
  const { view, keys, blocked } = decision;
  const appraisal = new Appraisal(view, 'glance', keys.length);
  const played = appraisal.follow(keys);
  // On a crowded board the forecast may fill a column that the player was in time to slide. The search then does not
  // follow what really happened, so the loss is unknown.
  if (played.blocked !== blocked) return { ...decision, loss: null };
  return { ...decision, loss: Math.max(0, appraisal.follow('').worth - played.worth) };
}

/** The mean of the decisions' scores, from 0 to 100. It is 0 if no decision has a score. */
export function accuracyOf(decisions: readonly ScoredDecision[]): number {
  const scores = decisions.flatMap(({ loss }) =>
    loss === null ? [] : [100 / (1 + (loss / HALF_LOSS) ** 2)],
  );
  return Math.round(scores.reduce((sum, score) => sum + score, 0) / Math.max(1, scores.length));
}
