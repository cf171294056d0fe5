import { expect, it } from 'vitest';
import { drawDirection, learn, move } from '../../../src/core/ai/master/tuning';
import { TUNED_WEIGHTS, type Weights } from '../../../src/core/ai/master/weights';
import { createStream } from '../../../src/core/rules/random';

it('climbs toward the weights that win, and leaves the others near where they were', () => {
  const stream = createStream('tuning');
  const wins = ({ sent, risk }: Weights): number =>
    Number(sent > TUNED_WEIGHTS.sent && risk < TUNED_WEIGHTS.risk);
  const trials = Array.from({ length: 400 }, () => {
    const direction = drawDirection(TUNED_WEIGHTS, stream);
    return {
      direction,
      lead: wins(move(TUNED_WEIGHTS, direction, 1)) - wins(move(TUNED_WEIGHTS, direction, -1)),
    };
  });
  const learnt = learn(TUNED_WEIGHTS, trials, 1);
  expect(learnt.sent / TUNED_WEIGHTS.sent).toBeGreaterThan(1.15);
  expect(TUNED_WEIGHTS.risk / learnt.risk).toBeGreaterThan(1.15);
  expect(learnt.kill / TUNED_WEIGHTS.kill).toBeCloseTo(1, 1);
});
