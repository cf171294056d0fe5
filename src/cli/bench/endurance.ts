import { runJobs } from '../pool';
import { allOf, type Figure, type Section } from './section';

/** The count of clean cases, and the first fault if there was one. */
export function faultFigures(label: string, faults: readonly (string | null)[]): Figure[] {
  const first = faults.find((fault) => fault !== null);
  const count = allOf(
    label,
    faults.map((fault) => fault === null),
  );
  return first === undefined ? [count] : [count, { label: 'first fault', value: first }];
}

export const endurance: Section = {
  name: 'endurance',
  async run({ quick }) {
    const faults = await runJobs('Endurance', quick ? 40 : 10_000, (jobs, index) => jobs.endureRound(index));
    return faultFigures('rounds with no exception, broken invariant or missing end', faults);
  },
};
