// What the guide to A* says in words must hold on its board.
import { expect, test } from 'vitest';
import { variableOn } from '../../../src/core/ai/heuristic/explain';
import { parseFormula } from '../../../src/core/ai/heuristic/parse';
import { growTree, openAt } from '../../../src/core/lab/bench-search';
import { GUIDE_COLOUR, GUIDE_POSITION, keysLeftAfter, searchForGuide } from '../../../src/core/lab/guide';
import { boardAfter, pitchLine } from '../../../src/core/rules/board';
import { solve } from '../../../src/index';

const { board } = GUIDE_POSITION;
const { tree, plan, shortest, miss } = searchForGuide();
const xAfter = (keys) => variableOn('x', boardAfter(board, keys), GUIDE_COLOUR);

test('its plan is the one that the bot plays, a shorter one exists, and both match reds', () => {
  expect([plan, shortest.length]).toEqual([solve(board).keys, solve(board, { planner: 'bfs' }).keys.length]);
  expect(plan.length).toBeGreaterThan(shortest.length);
  for (const keys of [plan, shortest]) expect(pitchLine(boardAfter(board, keys)).join('')).toContain('RRR');
});

test('the first choice passes over one key that only prepares the way, for a dearer move that raises x', () => {
  const { step, taken, passed } = miss;
  expect([step, openAt(tree, step)[0], passed.keys]).toEqual([1, taken, shortest[0]]);
  expect([xAfter(passed.keys), xAfter(taken.keys)]).toEqual([xAfter(''), xAfter('') + 1]);
  expect(taken.g).toBeGreaterThan(passed.g);
  expect(passed.g + keysLeftAfter(passed.keys)).toBe(shortest.length);
  expect(taken.g + keysLeftAfter(taken.keys)).toBeGreaterThan(shortest.length);
  // The next choice also raises x and starts the plan, and the search never comes back to the key that it passed over.
  const second = tree.nodes[tree.closed[step + 1]];
  expect([second.parent, xAfter(second.keys), plan.startsWith(second.keys)]).toEqual([
    0,
    xAfter('') + 1,
    true,
  ]);
  expect(openAt(tree, tree.closed.length)).toContain(passed);
});

test('lower guesses find the shortest plan, and 0 takes more nodes than d', () => {
  const trees = ['3-x', '0', 'd'].map((text) =>
    growTree('paper', { ...GUIDE_POSITION, formula: parseFormula('h', text) }, GUIDE_COLOUR),
  );
  for (const { nodes, closed } of trees) expect(nodes[closed.at(-1)].keys).toBe(shortest);
  expect(trees[1].closed.length).toBeGreaterThan(trees[2].closed.length);
});
