// An outside bot that answers five times, and then exits.
import { createInterface } from 'node:readline';

let plans = 0;
createInterface({ input: process.stdin }).on('line', () => {
  if (++plans > 5) process.exit(3);
  console.log(JSON.stringify({ keys: plans % 2 ? 'L' : 'R', note: `<b>plan</b> ${plans}` }));
});
