import { useEffect, useRef, useState } from 'preact/hooks';
import type { Formula } from '../../../../core/ai/heuristic/language';
import type { Score, Unscored } from '../../../../core/lab/score';
import type { Job } from '../../../platform/workers/use-job';
import { useLabJob } from '../parts/use-lab-job';

/** A formula is scored once the typing has paused for this long, so that not every key restarts the worker. */
const PAUSE_MS = 450;

interface Scored {
  formula: Formula;
  score: Score | Unscored;
}

interface Scoring {
  job: Job<unknown>;
  /** The latest score, which stays on show while the next is worked out. It is null until the first. */
  latest: Scored | null;
  /** Whether the latest score is that of the formula in the box. */
  isCurrent: boolean;
}

export function useScore(formula: Formula): Scoring {
  const [settled, setSettled] = useState(formula);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(formula), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [formula.text]);
  const job = useLabJob([settled.text], async (jobs) => ({
    formula: settled,
    score: await jobs.score(settled),
  }));
  const latest = useRef<Scored | null>(null);
  latest.current = job.result ?? latest.current;
  return { job, latest: latest.current, isCurrent: latest.current?.formula.text === formula.text };
}
