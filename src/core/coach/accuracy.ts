import { Appraisal } from './appraisal';
import type { Decision } from './decisions';

/** A decision that gives up this many points scores half. */
const HALF_LOSS = 8;

export interface Judged extends Decision {
  /** Points given up, against the best play at the player's own pace. Null where it cannot be told. */
  loss: number | null;
}

export function judgeDecision(decision: Decision): Judged {
  const { view, keys, blocked } = decision;
  const appraisal = new Appraisal(view, 'glance', keys.length);
  const played = appraisal.follow(keys);
  // On a crowded board the forecast can fill a column that the player was in time to slide.
  if (played.blocked !== blocked) return { ...decision, loss: null };
  return { ...decision, loss: Math.max(0, appraisal.follow('').worth - played.worth) };
}

/** From 0 to 100: the mean of the decisions' scores. It is 0 with none. */
export function accuracyOf(decisions: readonly Judged[]): number {
  const scores = decisions.flatMap(({ loss }) =>
    loss === null ? [] : [100 / (1 + (loss / HALF_LOSS) ** 2)],
  );
  return Math.round(scores.reduce((sum, score) => sum + score, 0) / Math.max(1, scores.length));
}
