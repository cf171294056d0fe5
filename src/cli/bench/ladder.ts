import { LEVELS } from '../../core/ai/roster';
import type { Figure } from './section';
import { measureSeries, winFigures } from './series';

export async function ladder(quick: boolean): Promise<Figure[]> {
  const rounds = quick ? 4 : 100;
  const figures: Figure[] = winFigures(await measureSeries('novice', LEVELS[0].name, rounds), 0.8);
  for (let level = 1; level < LEVELS.length; level++) {
    figures.push(...winFigures(await measureSeries(LEVELS[level].name, LEVELS[level - 1].name, rounds), 0.7));
  }
  return figures;
}
