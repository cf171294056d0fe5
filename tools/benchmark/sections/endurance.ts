import { runJobs } from '../../jobs';
import { type Figure, faultFigures } from '../figure';

export async function endurance(quick: boolean): Promise<Figure[]> {
  const faults = await runJobs('Endurance', quick ? 40 : 10_000, (jobs, index) => jobs.endureRound(index));
  return faultFigures('rounds with no exception, broken invariant or missing end', faults);
}
