import { LEVELS } from '../../../src/core/ai/roster';
import type { Figure } from '../figure';
import type { Scope } from '../scope';
import { measureSeries, winFigures } from '../series';

export async function ladder({ small, rulesets }: Scope): Promise<Figure[]> {
  const names = LEVELS.map(({ name }) => name);
  const pairs = [['novice', names[0]], ...names.slice(1).map((name, below) => [name, names[below]])];
  const figures: Figure[] = [];
  for (const ruleset of rulesets) {
    for (const [stronger, weaker] of pairs)
      figures.push(...winFigures(await measureSeries(stronger, weaker, ruleset, small ? 4 : 100)));
  }
  return figures;
}
