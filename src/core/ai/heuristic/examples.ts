import { parseBoard } from '../../rules/notation';
import { PAPER_FORMULA } from './language';

/** The formulas that the page offers to start from. docs/ai.md compares them. */
export const EXAMPLE_FORMULAS = [PAPER_FORMULA, '5 − x', '0', 'd', 'd + 2 max(0, 3 − n)'];

/** The board on which the variables are explained, where a screen has none of its own. Each one has a red to count. */
export const VARIABLES_BOARD = parseBoard('GB(R)KO/KR(O)GB/BG(K)OR/RK(B)OG/OB(R)GK 3');
