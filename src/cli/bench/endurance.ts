import { runJobs } from '../pool';
import { allOf, type Figure } from './section';

/** The count of clean cases, and the first fault if there was one. */
export function faultFigures(label: string, faults: readonly (string | null)[]): Figure[] {
  const clean = faults.map((fault) => fault === null);
  const count = allOf(label, clean);
  const first = faults.find((fault) => fault !== null);
  return first === undefined ? [count] : [count, { label: 'first fault', value: first }];
}

export async function endurance(quick: boolean): Promise<Figure[]> {
  const faults = await runJobs('Endurance', quick ? 40 : 10_000, (jobs, index) => jobs.endureRound(index));
  return faultFigures('rounds with no exception, broken invariant or missing end', faults);
}
