import Papa from 'papaparse';
import { printable } from '../common/input-error';
import { formatPlayer } from '../match/settings';
import type { Findings } from './findings';
import type { Value } from './variables';

/** Matches text that a spreadsheet would run as a formula. Such text gets a leading apostrophe. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

type Cell = string | number | null;

function cellsOf(findings: Findings): Record<string, Cell>[] {
  const { vary, by, rival, seed } = findings.design;
  const named = (value: Value, byValue: Value = ''): Record<string, Cell> => ({
    [vary]: value,
    ...(by !== null && { [by]: byValue }),
  });
  if (findings.kind === 'boards')
    return findings.rows.map(({ value, byValue, ...row }) => ({ ...named(value, byValue), ...row }));
  return findings.rows.map(({ value, byValue, bot, interval: [low, high], nodesPerPlan, ...row }) => ({
    ...named(value, byValue),
    bot,
    rival: formatPlayer(rival),
    seed: printable(seed),
    ...row,
    low,
    high,
    nodesPerPlan,
  }));
}

export const formatCsv = (findings: Findings): string =>
  `${Papa.unparse(cellsOf(findings), { escapeFormulae: FORMULA, newline: '\n' })}\n`;
