import type { Colour } from '../../rules/marble';
import { parseBoard } from '../../rules/notation';
import { PAPER_FORMULA } from './language';

/** The formulas that the page offers to start from. docs/ai.md compares them. */
export const EXAMPLE_FORMULAS = [PAPER_FORMULA, '5 − x', '0', 'd', 'd + 2 max(0, 3 − n)'];

/** A small board for explaining things on. Three keys make a red three, and the paper's search takes five. */
export const TEACHING_BOARD = parseBoard('RB(G)GG/GR(R)GK/KO(B)BG/RO(G)OG/OO(R)GB 3');
export const TEACHING_COLOUR: Colour = 'R';
