import { runJobs } from '../../jobs';
import { type Figure, faultFigures } from '../figure';
import type { Scope } from '../scope';

/** The rule sets differ in one table, so the second needs fewer rounds. */
const ROUNDS = { classic: 10_000, quick: 1000 };

export async function endurance({ small, rulesets }: Scope): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const ruleset of rulesets) {
    const faults = await runJobs('Endurance', small ? 20 : ROUNDS[ruleset], (jobs, index) =>
      jobs.endureRound(ruleset, index),
    );
    figures.push(
      ...faultFigures(`${ruleset} rounds with no exception, broken invariant or missing end`, faults),
    );
  }
  return figures;
}
