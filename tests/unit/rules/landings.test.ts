import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { KEYS } from '../../../src/core/rules/board';
import { isSwamped, landingsOf, overflowOf } from '../../../src/core/rules/landings';
import { copyRound, createRound, queueAttack, stepRound } from '../../../src/core/rules/round';

const OPTIONS = { goal: { kind: 'free' }, specials: [[], []] };

/** A board after some random keys, at rest, with a queue of any size. */
function attacked(seed) {
  const random = seedrandom.alea(seed);
  const below = (limit) => Math.floor(random() * limit);
  const round = createRound({ ...OPTIONS, ruleset: 'classic', seed, rows: 5 + 2 * below(3) }, 1);
  for (let ticks = below(200); ticks > 0; ticks--) stepRound(round, () => KEYS[below(KEYS.length)]);
  while (round.sides[0].clearing !== null) stepRound(round, () => null);
  queueAttack(round.sides[0], { sent: below(70), stones: below(3) }, round.tick);
  return round;
}

test('left alone, a queue lands on the cells foretold, and what is left over is the overflow', () => {
  const outcomes = new Set();
  for (let seed = 0; seed < 200; seed++) {
    const round = attacked(`landings ${seed}`);
    const [side] = round.sides;
    const before = copyRound(round);
    const [foretold, overflow] = [landingsOf(side), overflowOf(side)];
    expect(round).toEqual(before);
    const landed = foretold.map(() => ({ top: 0, bottom: 0 }));
    for (let tick = 0; tick < 600; tick++)
      for (const { column, end } of stepRound(round, () => null)) landed[column][end]++;
    expect([landed, side.incoming.length, isSwamped(side)]).toEqual([foretold, overflow, overflow > 0]);
    outcomes.add(overflow > 0);
  }
  expect(outcomes.size).toBe(2);
});
