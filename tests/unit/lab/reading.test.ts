import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLASSICS } from '../../../src/core/classics/classics';
import { writeGrid } from '../../../src/core/classics/grid';
import { inputErrorOf } from '../../../src/core/common/fault';

const STYLES = {
  'lower case': (text) => text.toLowerCase(),
  'no spaces': (text) => text.replaceAll(' ', ''),
  tabs: (text) => text.replaceAll(' ', '\t'),
  commas: (text) => text.replaceAll(' ', ', ').replaceAll('\n', ',\n'),
  'blank lines': (text) => `\n \n${text.replaceAll('\n', '\n\n')}\n\t\n`,
  'CRLF and a BOM': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`,
};

/** What the editor would say of a pasted grid. */
function verdict(name, text, word = 'AB') {
  const classic = CLASSICS[name];
  const setup = () => ({ ...classic.read(text), word });
  return inputErrorOf(() => classic.check(setup())) ?? classic.hint(setup(), []).message;
}

test.each(Object.entries(STYLES))('a grid may have %s', (_, restyle) => {
  for (const classic of Object.values(CLASSICS)) {
    const { width, height, cells } = classic.square ? classic.read('2 . 6/. 5 ./4 . 8') : classic.example;
    expect(classic.read(restyle(writeGrid({ width, height, cells })))).toEqual({ width, height, cells });
  }
});

test.each(['2,,6\n,5,\n4,,8', '2\t\t6\n\t5\t\n4\t\t8', '2 0 6\n_ 05 ?\n4 - 8'])(
  'a magic square’s gaps may be written %j',
  (text) => {
    expect(writeGrid(CLASSICS.magicSquare.read(text))).toBe('2 . 6\n. 5 .\n4 . 8');
  },
);

test('a spreadsheet’s wholly empty row is a row of gaps', () => {
  for (const text of [
    '2,7,6\n,,\n4,3,8\n',
    '"2";"7";"6"\n;;\n"4";"3";"8"\n',
    '2\t7\t6\r\n\t\t\r\n4\t3\t8\r\n',
  ]) {
    expect(writeGrid(CLASSICS.magicSquare.read(text))).toBe('2 7 6\n. . .\n4 3 8');
  }
});

test.each([
  ['maze', ' \n', /empty/],
  ['maze', 'S.F\n..', /ragged: row 2 has 2 cells, but row 1 has 3/],
  ['maze', `${'.'.repeat(31)}\n`.repeat(2), /too large: it is 31 × 2/],
  ['maze', '.'.repeat(20_001), /too large/],
  ['maze', 'SF', /too small/],
  ['maze', 'S.\n<F', /"<" in row 2, column 1/],
  ['maze', 'S.\n..', /unsolvable: it has no exit/],
  ['maze', 'S#\n#F', /unsolvable: there is no way out/],
  ['maze', 'SS\n.F', /one start/],
  ['wordSearch', 'A1\nCD', /"1" in row 1, column 2/],
  ['wordSearch', 'AX\nCD', /unsolvable: AB is not in it/],
  ['knight', 'N..\n.F.\n...', /unsolvable/],
  ['knight', '...\n.F.\n...', /one knight/],
  ['magicSquare', '1 2 3\n4 5\n6 7 8', /ragged/],
  ['magicSquare', '. . . .\n'.repeat(3), /not square/],
  ['magicSquare', '. . . . .\n'.repeat(5), /too large/],
  ['magicSquare', '10 . .\n...\n...', /10 is too large/],
  ['magicSquare', '5..\n.5.\n...', /5 is given twice/],
  ['magicSquare', '...\n.1.\n...', /unsolvable/],
  ['magicSquare', 'x . .\n...\n...', /"X" in row 1, column 1/],
])('%s refusal %#', (name, text, message) => {
  expect(verdict(name, text)).toMatch(message);
});

test('any text gets a grid or a message, and never a crash', () => {
  const text = fc.array(
    fc
      .array(fc.constantFrom(...'..##SFNAB159 ,\t😀'), { minLength: 3, maxLength: 4 })
      .map((row) => row.join('')),
    { maxLength: 4 },
  );
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(CLASSICS)), text, (name, rows) =>
      verdict(name, rows.join('\n')).endsWith('.'),
    ),
    { seed: 1, numRuns: 1000 },
  );
});

const COURSE_MAZE = '#######B#\n#   #   #\n# # # ###\n# #     #\n#A#######\n';

test.each([
  ['as it is', COURSE_MAZE],
  ['indented, with CRLF', COURSE_MAZE.replace(/^(.+)\n/gm, '    $1  \r\n')],
  ['from a web page', COURSE_MAZE.replaceAll(' ', '\u00a0').replaceAll('#', '█')],
  [
    'with S and E, and a space after each cell',
    COURSE_MAZE.replace('A', 's').replace('B', 'e').replace(/./g, '$& '),
  ],
])('a maze with spaces for floor is read %s', (_, text) => {
  expect(verdict('maze', text)).toMatch(/14 steps away/);
});

test('floor that an editor trimmed off a maze’s row is put back', () => {
  expect(writeGrid(CLASSICS.maze.read('#A#\n#\n#B#'))).toBe('# S #\n# . .\n# F #');
});

test.each([
  ['fuß\nabc', 'Fuß'],
  ['FUẞ\nABC', 'fuß'],
  ['किताब\nकखग', 'किताब'],
])('each letter of the word grid %j is one cell', (text, word) => {
  expect(CLASSICS.wordSearch.read(text)).toMatchObject({ width: 3, height: 2 });
  expect(verdict('wordSearch', text, word)).toMatch(/^Take the .* row 1, column 1/);
});

test.each([
  ['a row of spaces', 'S####\n     \n####F', 'S####/...../####F'],
  ['that row trimmed, with CRLF', 'S####\r\n\r\n####F\r\n', 'S####/...../####F'],
  ['an open right edge', 'S    \n#### \nF    ', 'S..../####./F....'],
  ['an open left edge', '    S\n ####\n    F\n', '....S/.####/....F'],
  ['an open top and bottom', '    \nS##F\n    \n', '..../S##F/....'],
  ['a spreadsheet’s blank cells', 'S\t\t#\n#\t\t#\n#\t\tF', 'S.#/#.#/#.F'],
  ['its blank row and columns', '\tS\t\r\n\t\t\r\n\tF\t\r\n', '.S./.../.F.'],
  ['its CSV', '\ufeff"S";"";"#"\n;;\n"#";;"F"\n', 'S.#/.../#.F'],
  ['both dots and blank cells', 'S,,#\n.,,#\n#,,F', 'S.#/..#/#.F'],
  ['a stray blank line between walls', '#S#\n# #\n\n#F#', '#S#/#.#/#F#'],
])('a maze with %s keeps every row and column', (_, text, dotted) => {
  expect(CLASSICS.maze.read(text)).toEqual(CLASSICS.maze.read(dotted));
});

test('blank cells are empty squares for the knight, and are named in a word search', () => {
  expect(CLASSICS.knight.read('N\t\t\n\t\tF\n\t\t')).toEqual(CLASSICS.knight.read('N../..F/...'));
  expect(verdict('wordSearch', 'A,,B\nC,,D')).toMatch(/row 1, column 2/);
});
