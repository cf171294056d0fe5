import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { SPECIALS } from '../../../src/core/rules/specials';
import { SpriteBoard } from '../../../src/page/scene/sprite-board';
import { botMatch } from '../support/rounds';

/** Draws a round in frames of up to a second, losing a share of its events. Returns how many sprites were mended. */
function draw(lostShare) {
  const random = seedrandom.alea('picture');
  const { live } = botMatch('picture', 'exact@100', 'exact@110', { specials: [SPECIALS, SPECIALS] });
  const { board } = live.round.sides[0];
  const alive = new Set();
  let made = 0;
  const spriteBoard = new SpriteBoard((marble) => {
    const sprite = { marble, destroy: () => expect(alive.delete(sprite)).toBe(true) };
    alive.add(sprite);
    made++;
    return sprite;
  });
  spriteBoard.sync(board);
  let mended = 0;
  while (live.round.result === null) {
    const events = Array.from({ length: 1 + 60 * random() }, () => live.step()).flat();
    for (const event of events) if (event.seat === 0 && random() >= lostShare) spriteBoard.follow(event);
    const before = made;
    spriteBoard.sync(board);
    mended += made - before;
    expect(
      spriteBoard.board.columns.map(({ marbles, above }) => ({
        marbles: marbles.map(({ marble }) => marble),
        above,
      })),
    ).toEqual(board.columns);
    expect(alive.size).toBe(board.columns.flatMap(({ marbles }) => marbles).length);
  }
  return mended;
}

test('with every event, each marble keeps its sprite and nothing needs mending', () => {
  expect(draw(0)).toBe(0);
});

test.each([0.05, 0.5, 1])('with %f of the events lost, each draw still shows the state', (share) => {
  expect(draw(share)).toBeGreaterThan(0);
});
