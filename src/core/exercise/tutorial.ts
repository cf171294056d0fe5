import type { Counter } from '../rules/attack';
import { boardAfter, type Key, movesCursor, pressKey, walkTo } from '../rules/board';
import { resolveChain, type ScoredLink } from '../rules/chain';
import { parseBoard } from '../rules/notation';
import type { Ruleset } from '../rules/ruleset';
import type { Exercise } from './exercise';

interface TutorialStep {
  title: string;
  task: string;
  praise: string;
  board: string;
  /** The slides, each in its column (from 0), and the rotations that solve it. The cursor may wander between them. */
  moves: { key: Key; column?: number }[];
  /** The step is passed if this holds for any link of the player's chain. */
  passes(link: ScoredLink): boolean;
}

export const TUTORIAL: readonly TutorialStep[] = [
  {
    title: 'Make a three',
    task: 'Slide the fourth column down. Three alike on the yellow line match.',
    praise: 'A match! In a game, that sends marbles to your opponent.',
    board: 'RG(B)KO/GG(R)BK/OK(R)GB/BR(K)OG/KO(G)RB 3',
    moves: [{ key: 'D', column: 3 }],
    passes: () => true,
  },
  {
    title: 'Rotate the line',
    task: 'Rotate the line one step. The green on the right wraps round to join the others.',
    praise: 'One key, one match. Rotating often saves a walk.',
    board: 'KR(G)OB/BO(G)RK/RK(B)OG/OR(K)BR/KB(G)RO 3',
    moves: [{ key: 'T' }],
    passes: () => true,
  },
  {
    title: 'Set off a chain',
    task: 'Slide the middle column up. The reds clear, and the blues above fall into their place.',
    praise: 'A chain! Each further link sends twice the bonus.',
    board: 'OB(R)KG/GB(R)OK/KO(B)RG/RK(O)GB/BR(G)KO 3',
    moves: [{ key: 'U', column: 2 }],
    passes: ({ link }) => link >= 2,
  },
  {
    title: 'Make a five',
    task: 'Slide the last column down, then the middle one up. The middle goes last, or a three would fire early.',
    praise:
      'A five sends three marbles for each point of your counter. Matches in the counter’s colour raise it.',
    board: 'RG(O)KB/BK(O)GR/GR(K)OB/KB(O)RG/GO(B)KR 5',
    moves: [
      { key: 'D', column: 4 },
      { key: 'U', column: 2 },
    ],
    passes: ({ run }) => run.size === 5,
  },
];

/** The counter is above 1, so that the five of the last step shows what a counter is for. */
const COUNTER: Counter = { colour: 'R', value: 4 };

export type TutorialVerdict = 'passed' | 'strayed';

/** The step's moves that are still to be made after these keys. Returns null if the keys made any other move. */
function movesLeft(step: TutorialStep, keys: string): TutorialStep['moves'] | null {
  const board = parseBoard(step.board);
  const moves = [...step.moves];
  for (const key of Array.from(keys) as Key[]) {
    if (!pressKey(board, key) || movesCursor(key)) continue;
    const move = moves.shift();
    if (move?.key !== key || (move.column ?? board.cursor) !== board.cursor) return null;
  }
  return moves;
}

export function tutorialExercise(step: TutorialStep, ruleset: Ruleset): Exercise<TutorialVerdict> {
  const board = parseBoard(step.board);
  const position = { board, counter: COUNTER, ruleset, specials: [] };
  return {
    position,
    goal: step.title,
    judge(keys) {
      if (resolveChain({ ...position, board: boardAfter(board, keys) }).links.some(step.passes))
        return 'passed';
      return movesLeft(step, keys) === null ? 'strayed' : null;
    },
    hint(keys) {
      const move = movesLeft(step, keys)?.at(0);
      const { cursor } = boardAfter(board, keys);
      return move === undefined ? '' : [...walkTo(move.column ?? cursor, cursor), move.key].join('');
    },
  };
}
