import { LEVELS } from '../../../src/core/ai/roster';
import type { Figure } from '../figure';
import { measureSeries, winFigures } from '../series';

export async function ladder(quick: boolean): Promise<Figure[]> {
  const rounds = quick ? 4 : 100;
  const figures: Figure[] = winFigures(await measureSeries('novice', LEVELS[0].name, rounds));
  for (let level = 1; level < LEVELS.length; level++) {
    figures.push(...winFigures(await measureSeries(LEVELS[level].name, LEVELS[level - 1].name, rounds)));
  }
  return figures;
}
