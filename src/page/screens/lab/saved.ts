// What the player makes in the lab is stored with the settings, and the formulas that they have tried with the progress.

import { formulaId, isPaperFormula } from '../../../core/ai/heuristic/parse';
import type { Setup } from '../../../core/classics/classic';
import type { ClassicName } from '../../../core/classics/classics';
import { type BenchPosition, formatBenchFragment, parseBenchFragment } from '../../../core/lab/bench';
import { mergeFormulas, type TriedFormula } from '../../../core/lab/tried-formulas';
import type { BoardFigures } from '../../../core/sweep/findings';
import { prefer, preferences } from '../../platform/storage/preferences';
import { progress } from '../../platform/storage/progress';

export function savedPosition(): BenchPosition | null {
  try {
    return parseBenchFragment(preferences.value.bench ?? '');
  } catch {
    // No position is stored, or an import brought in one that is not valid.
    return null;
  }
}

export const savePosition = (position: BenchPosition): void =>
  prefer({ bench: formatBenchFragment(position) });

export const savedSetup = (name: ClassicName): Setup | null => preferences.value.grids[name] ?? null;

export const saveSetup = (name: ClassicName, setup: Setup): void =>
  preferences.update(({ grids }) => ({ grids: { ...grids, [name]: setup } }));

/** A formula that is in the list already keeps its place. The paper's own is not kept, because it is always on show. */
export function keepFormula(formula: string, { boards, solved, ...figures }: BoardFigures): void {
  const isSame = (other: TriedFormula): boolean => formulaId(other.formula) === formulaId(formula);
  if (isPaperFormula(formula) || progress.peek().formulas.some(isSame)) return;
  const tried = { formula, unsolved: boards - solved, ...figures };
  progress.update(({ formulas }) => ({ formulas: mergeFormulas([tried], formulas) }));
}

export const forgetFormula = (text: string): void =>
  progress.update(({ formulas }) => ({
    formulas: formulas.filter(({ formula }) => formulaId(formula) !== formulaId(text)),
  }));
