import { freeRound } from '../match/free-round';
import type { Key } from '../rules/board';
import type { MatchEvent } from '../rules/events';
import { parseBoard } from '../rules/notation';
import type { Round } from '../rules/round';

export interface Lesson {
  title: string;
  task: string;
  praise: string;
  board: string;
  /** The slides, each in its column (from 0), and the rotations that solve it. The cursor may wander. */
  moves: { key: Key; column?: number }[];
  passes(match: MatchEvent): boolean;
}

export const LESSONS: readonly Lesson[] = [
  {
    title: 'Make a three',
    task: 'Slide the fourth column down. Three alike on the yellow line match.',
    praise: 'A match! In a game, that sends a marble to your opponent.',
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
    praise: 'A five sends three times your counter. Raise the counter with matches in its colour.',
    board: 'RG(O)KB/BK(O)GR/GR(K)OB/KB(O)RG/GO(B)KR 5',
    moves: [
      { key: 'D', column: 4 },
      { key: 'U', column: 2 },
    ],
    passes: ({ run }) => run.size === 5,
  },
];

export const lessonRound = ({ board }: Lesson): Round =>
  freeRound({ board: parseBoard(board), counter: { colour: 'R', value: 4 }, specials: [] }, 'tutorial');

/** The keys to a lesson's move, from wherever the cursor is. */
export function routeTo({ key, column }: Lesson['moves'][number], cursor: number): string {
  const walk = (column ?? cursor) - cursor;
  return (walk < 0 ? 'L' : 'R').repeat(Math.abs(walk)) + key;
}
