import { afterEach, expect, test, vi } from 'vitest';
import { Agreement } from '../../../src/core/online/agreement';
import { Contact } from '../../../src/core/online/contact';
import { OnlineMatch } from '../../../src/core/online/online-match';
import { checkRoomLife } from '../../../tools/simulation/online/room-life';

afterEach(() => vi.restoreAllMocks());

test('whatever befalls a room, no two pages name different results, each is true, and every wait ends', () => {
  const lives = Array.from({ length: 24 }, (_, index) => checkRoomLife(index));
  expect(lives.flatMap(({ fault }) => fault ?? [])).toEqual([]);
  expect(new Set(lives.flatMap(({ endings }) => endings))).toEqual(
    new Set(['played', 'resigned', 'abandoned', 'cut-off']),
  );
});

function firstFault() {
  for (let index = 0; index < 200; index++) {
    const { fault } = checkRoomLife(index);
    if (fault !== null) return fault;
  }
  return null;
}

test('the model notices a page that takes its own claim for the result', () => {
  vi.spyOn(Agreement.prototype, 'claim').mockImplementation(function (claim) {
    this.result ??= claim;
  });
  expect(firstFault()).toMatch(/One page names/);
});

test('the model notices a wait that has no end', () => {
  vi.spyOn(OnlineMatch.prototype, 'callOff').mockReturnValue();
  vi.spyOn(Contact.prototype, 'isMissing').mockReturnValue(false);
  expect(firstFault()).toMatch(/waits without end/);
});

test('the model notices an ending that did not happen', () => {
  vi.spyOn(OnlineMatch.prototype, 'setPausing').mockImplementation(OnlineMatch.prototype.resign);
  expect(firstFault()).toMatch(/is not what happened/);
});
