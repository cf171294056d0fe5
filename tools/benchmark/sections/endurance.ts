import { runJobs } from '../../jobs';
import { type Figure, faultFigures } from '../figure';
import type { Scope } from '../scope';

export async function endurance({ small }: Scope): Promise<Figure[]> {
  const faults = await runJobs('Endurance', small ? 40 : 10_000, (jobs, index) => jobs.endureRound(index));
  return faultFigures('rounds with no exception, broken invariant or missing end', faults);
}
