import type { ClassicName } from '../../../../core/classics/classics';

interface Entry {
  title: string;
  blurb: string;
  howToPlay: string;
  /** Tells the player how to write a grid for pasting. */
  format: string;
  author: string;
}

export const CATALOGUE: Record<ClassicName, Entry> = {
  maze: {
    title: 'Maze',
    blurb: 'One search outward from the exits turns every hint into a look-up.',
    howToPlay: 'Roll the marble to any flag: pick a cell in a straight line from it.',
    format: 'walls #, floor dots or spaces, start S or A, exits F or B',
    author: 'Winson Waisakurnia',
  },
  wordSearch: {
    title: 'Word search',
    blurb: 'Depth-first against breadth-first, with every comparison counted.',
    howToPlay: 'Pick the letters in order. The word may bend, and run along diagonals.',
    format: 'one letter a cell',
    author: 'Stefan Lauren',
  },
  knight: {
    title: 'Knight',
    blurb: 'Finish the goal’s level, and you have every shortest route.',
    howToPlay: 'Jump the knight to the flag in as few moves as you can.',
    format: 'dots, blockers #, knight N, flag F',
    author: 'Leo Lambarita Nadeak',
  },
  magicSquare: {
    title: 'Magic square',
    blurb: 'Plain backtracking beside a search that checks its sums early.',
    howToPlay: 'Choose a number, then its cell. Each number is used once.',
    format: 'numbers, and dots for gaps',
    author: 'Rahadhika Wendar',
  },
};

export const creditLine = (author: string): string =>
  `After a paper by ${author}, Institut Teknologi Bandung.`;
