import Papa from 'papaparse';
import { printable } from '../common/input-error';
import { formatPlayer } from '../match/settings';
import type { Findings } from './findings';

/** Matches text that a spreadsheet would run as a formula. Such text gets a leading apostrophe. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

type Cell = string | number | null;

function cellsOf(findings: Findings): Record<string, Cell>[] {
  const { vary, rival, seed } = findings.design;
  if (findings.kind === 'boards')
    return findings.rows.map(({ value, ...row }) => ({ [vary]: value, ...row }));
  return findings.rows.map(({ value, bot, interval: [low, high], nodesPerPlan, ...row }) => ({
    [vary]: value,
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
