import type { Command } from 'commander';
import { generateGrades } from '../core/puzzles/generator';
import { parOf } from '../core/puzzles/puzzle';
import { printJson, printTable } from './output';

export function addPuzzles(program: Command): void {
  program
    .command('puzzles')
    .description('generate the graded puzzles from their seeds, and prove each par')
    .option('--json', 'print them with their solutions, in the form that the page ships')
    .addHelpText('after', '\nExample:\n  marbles puzzles --json > grades.json')
    .action(({ json }: { json?: boolean }) => {
      const grades = generateGrades();
      const rows = grades.flatMap(({ name, puzzles }) =>
        puzzles.map((puzzle) => [name, puzzle.id, parOf(puzzle), puzzle.solutions.length, puzzle.board]),
      );
      if (json) printJson(grades);
      else printTable([['grade', 'id', 'par', 'solutions', 'board'], ...rows]);
    });
}
