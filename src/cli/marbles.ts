#!/usr/bin/env node
import { version } from '../../package.json';
import { addDuel } from './duel';
import { addPlay } from './play';
import { createProgram, runProgram } from './program';
import { addRate } from './rate/rate';
import { addReplay } from './replay';
import { addReview } from './review';
import { addSolve } from './solve';
import { addSweep } from './sweep';

const program = createProgram('marbles')
  .description(
    'Lose Your Marble: play it, solve boards, duel, sweep and rate bots, and check and review replays.',
  )
  .version(version)
  .helpCommand(true)
  .addHelpText('after', '\nExample:\n  marbles duel --p1 master@600 --p2 paper@300 --rounds 20');

for (const add of [addPlay, addSolve, addDuel, addSweep, addRate, addReplay, addReview]) add(program);

await runProgram(program);
