import { expect, test } from 'vitest';
import { RELAY_LIMITS } from '../../../src/core/online/limits';
import { RateLimiter } from '../../../src/server/relay/rate-limiter';

test('one who keeps to the rate and moves on is never refused, and is idle 30 minutes after they stop', () => {
  const limiter = new RateLimiter({ role: 'watcher' }, RELAY_LIMITS);
  const windows = RELAY_LIMITS.idleMs / RELAY_LIMITS.windowMs;
  const spend = (place) => {
    const message = { kind: 'ask', match: '0'.repeat(16), heard: [place, 0] };
    for (let sent = 0; sent < 5; sent++) expect(limiter.check(message)).toEqual(message);
    return limiter.review();
  };
  const verdicts = Array.from({ length: 3 * windows }, (_, index) => spend(Math.min(index, windows + 5)));
  expect(verdicts.indexOf('idle')).toBe(2 * windows + 5);
});
