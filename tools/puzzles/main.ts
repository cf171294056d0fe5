// `npm run puzzles` generates the graded puzzles that the page ships.

import { printJson, printTable } from '../../src/cli/output';
import { createProgram, runProgram } from '../../src/cli/program';
import { parOf } from '../../src/core/puzzles/puzzle';
import { generateGrades } from './grades';

const program = createProgram('npm run puzzles --')
  .description('generate the graded puzzles from their seeds, and prove each par')
  .option('--json', 'print them with their solutions, in the form that the page ships')
  .addHelpText('after', '\nExample:\n  npm run --silent puzzles -- --json > grades.json')
  .action(({ json }: { json?: boolean }) => {
    const grades = generateGrades();
    const rows = grades.flatMap(({ name, puzzles }) =>
      puzzles.map((puzzle) => [name, puzzle.id, parOf(puzzle), puzzle.solutions.length, puzzle.board]),
    );
    if (json) printJson(grades);
    else printTable([['grade', 'id', 'par', 'solutions', 'board'], ...rows]);
  });

await runProgram(program);
