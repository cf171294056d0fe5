// An outside bot that plays the fewest keys to a run. Unlike the Python starter, it needs nothing but Node.
import { createInterface } from 'node:readline';
import { solve } from 'lose-your-marble';

for await (const line of createInterface({ input: process.stdin })) {
  const keys = solve(JSON.parse(line).board, { planner: 'exact' }).keys ?? 'T';
  console.log(JSON.stringify({ keys, note: `Going for ${keys}` }));
}
