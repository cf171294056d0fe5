// A starter bot on the library. It tries every way to a match within a few keys, and plays the best one.
import { createInterface } from 'node:readline';
import {
  type Chain,
  type Counter,
  formatBoard,
  KEYS,
  parseBoard,
  playChain,
  press,
  type Ruleset,
  solve,
} from 'lose-your-marble';

const LOOK_AHEAD = 6;

/** The place to start tinkering: marbles moved, for the time that it takes. */
function worth(keys: string, { links, sent }: Chain): number {
  const cleared = links.reduce((sum, { size }) => sum + size, 0);
  return (cleared + sent) / (keys.length + 1);
}

/** The parts of a question that this bot reads. The last two are left out when they have their usual values. */
interface Question {
  board: string;
  counter: Counter;
  depth?: number;
  ruleset?: Ruleset;
}

function plan(question: Question): { keys: string; note: string } {
  const { counter, depth = 15, ruleset } = question;
  const start = parseBoard(question.board);
  let best = { keys: '', note: '', worth: 0 };
  const seen = new Set([formatBoard(start)]);
  // Breadth-first: the loop also visits what is added to the queue on the way.
  const queue = [{ keys: '', board: start }];
  for (const node of queue) {
    for (const key of KEYS) {
      const board = press(node.board, key);
      if (board === null || seen.has(formatBoard(board))) continue;
      seen.add(formatBoard(board));
      const keys = node.keys + key;
      const chain = playChain(board, counter, { ruleset });
      if (chain.links.length === 0 && keys.length < Math.min(LOOK_AHEAD, depth)) queue.push({ keys, board });
      if (worth(keys, chain) <= best.worth) continue;
      const matches = chain.links.map(({ size, colour }) => `${size} ${colour}`).join(', then ');
      best = { keys, note: `${matches}: sends ${chain.sent}`, worth: worth(keys, chain) };
    }
  }
  if (best.keys !== '') return { keys: best.keys, note: best.note };
  return { keys: solve(start, { planner: 'exact', depth }).keys ?? 'T', note: 'No match nearby' };
}

// The protocol: a question a line on standard input, and an answer a line on standard output.
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(plan(JSON.parse(line))));
}
