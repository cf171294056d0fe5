// The shapes that most chains are made of. A shape says where the marbles of a link lie just before the link ahead of it
// clears: some sit on top of that run and fall into the line, and the others wait on the line beside it.

export const SHAPES = ['roof', 'step', 'hook', 'porch'] as const;
export type Shape = (typeof SHAPES)[number];

export const SHAPE_NAMES: Record<Shape, string> = {
  roof: 'Roof',
  step: 'Step',
  hook: 'Hook',
  porch: 'Porch',
};

export const SHAPE_MEANINGS: Record<Shape, string> = {
  roof: 'three marbles fall in together',
  step: 'two fall in beside one that waits on the line',
  hook: 'one falls in beside two that wait on the line',
  porch: 'three fall in beside one that waits on the line',
};

/** Each shape's marbles from left to right, as rows: -1 is just above the line, and 0 is on it. */
const ROWS: Record<Shape, readonly number[]> = {
  roof: [-1, -1, -1],
  step: [-1, -1, 0],
  hook: [-1, 0, 0],
  porch: [-1, -1, -1, 0],
};

/** The shape of marbles in these rows, from left to right or mirrored. It is null if the shape has no name. */
export function shapeOf(rows: readonly number[]): Shape | null {
  const pictures = [rows.join(), rows.toReversed().join()];
  return SHAPES.find((shape) => pictures.includes(ROWS[shape].join())) ?? null;
}

/** Whether the shape is among marbles in these rows. A Porch, for one, holds a Roof and a Step. */
export function holdsShape(rows: readonly number[], shape: Shape): boolean {
  const { length } = ROWS[shape];
  return rows.some((_, start) => shapeOf(rows.slice(start, start + length)) === shape);
}
