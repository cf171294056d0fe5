import { drawBelow, type Stream } from '../../src/core/rules/random';

const FINENESS = 1 << 20;

/** Draws a number uniformly from between 0 and 1, never exactly 0 or 1. */
export const drawUniform = (stream: Stream): number => (drawBelow(stream, FINENESS) + 0.5) / FINENESS;
