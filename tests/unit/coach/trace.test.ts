import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveShortest } from '../../../src/core/ai/shortest';
import { describeChain } from '../../../src/core/coach/lesson-words';
import { markChain, traceChain } from '../../../src/core/coach/trace';
import { analyseRound } from '../../../src/core/replay/analysis';
import { markChainAhead } from '../../../src/core/replay/chain-ahead';
import { readReplay } from '../../../src/core/replay/read';
import { lonePosition } from '../../../src/core/rules/chain';
import { parseBoard } from '../../../src/core/rules/notation';
import { countsAs } from '../../../src/core/rules/specials';
import { anyView, quietBoard, seeded } from '../ai/arbitraries';

const on = (board) => lonePosition(parseBoard(board));
const marbleAt = ({ columns }, { column, row }) => columns[column].marbles[columns[column].above + row];

test.each([
  ['KB(R)KO/OB(R)OK/KB(R)KO/OK(G)OK/KO(O)KO', 'a red three, then a blue Roof'],
  ['KO(R)KO/OB(R)OK/KB(R)KO/OK(B)OK/KO(O)KO', 'a red three, then a blue Step'],
  ['KO(G)KO/OK(B)OK/KB(R)KO/OB(R)OK/KO(R)KO', 'a red three, then a blue Step'],
  ['KO(R)KO/OG(R)OK/KB(R)KO/OK(B)OK/KO(B)KO', 'a red three, then a blue Hook'],
  ['KB(R)KO/OB(R)OK/KB(R)KO/OK(B)OK/KO(O)KO', 'a red three, then a blue Porch'],
  ['KO(R)KO/OB(R)OK/KB(R)KO/OK(B)OK/KO(B)KO', 'a red three, then a blue four'],
  // The first column has nothing above the line, so its blue rises. That is no Roof.
  ['(R)BKOK/OB(R)OK/KB(R)KO/OK(G)OK/KO(O)KO', 'a red three, then a blue three'],
])('%s is %s', (board, words) => {
  expect(describeChain(traceChain(on(board), '').slice(0, 2))).toBe(words);
});

test('marks follow their marbles through the keys, and get arrows once the line is ready', () => {
  const position = on('OB(R)KG/GB(R)OK/KO(B)RG/RK(O)GB/BR(G)KO 3');
  const shown = (pressed) =>
    markChain(position.board, traceChain(position, 'U'), pressed).map(
      ({ link, column, row, falls }) => `${link}: ${column},${row}${falls ? ' falls' : ''}`,
    );
  expect(shown('')).toEqual(['1: 0,0', '1: 1,0', '1: 2,1', '2: 0,-1', '2: 1,-1', '2: 2,0']);
  expect(shown('T')).toEqual(['1: 1,0', '1: 2,0', '1: 2,1', '2: 0,-1', '2: 1,-1', '2: 3,0']);
  expect(shown('U').slice(2)).toEqual(['1: 2,0', '2: 0,-1 falls', '2: 1,-1 falls', '2: 2,-1 falls']);
});

test('every mark is on a marble of its own, in its link’s colour, with special marbles too', () => {
  let chains = 0;
  const boards = quietBoard(['R', 'R', 'R', 'R', 'G', 'G', 'G', 'W', 'R*', 'G+', 'S'], 8);
  const property = fc.property(anyView(boards), (view) => {
    const { keys } = solveShortest('exact', view.board, 3, 6);
    fc.pre(keys !== null);
    const links = traceChain(view, keys);
    const marks = markChain(view.board, links);
    expect(new Set(marks.map(({ column, row }) => `${column} ${row}`)).size).toBe(marks.length);
    for (const mark of marks)
      expect(countsAs(marbleAt(view.board, mark), links[mark.link - 1].run.colour)).toBe(true);
    chains += Number(links.length > 2);
  });
  fc.assert(property, seeded(400));
  expect(chains).toBeGreaterThan(10);
});

test('the viewer numbers only the chain that the seat goes on to make', () => {
  const { record } = readReplay(readFileSync('tests/fixtures/v1/coach-sends-less.json'));
  const { clears, playback } = analyseRound(record, 0);
  const firstLinks = new Set();
  for (let tick = 0; tick < playback.ticks; tick += 7) {
    playback.seek(tick);
    const [side] = playback.round.sides;
    const marks = markChainAhead(side, tick, clears[0]);
    // The clear that has not finished yet: its last link is removed 15 ticks after it is made.
    const coming = clears[0].find(({ links }) => links.at(-1)?.tick + 15 >= tick)?.links ?? [];
    if (coming.length < 2) expect(marks).toEqual([]);
    for (const mark of marks) expect(marbleAt(side.board, mark)).toBe(coming[mark.link - 1].run.colour);
    firstLinks.add(marks[0]?.link);
  }
  expect([...firstLinks]).toEqual(expect.arrayContaining([undefined, 1, 2]));
});
