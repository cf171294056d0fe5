import { drawBelow, type Stream } from '../../src/core/rules/random';

const FINENESS = 1 << 20;

/** Evenly between 0 and 1, and never either. */
export const drawShare = (stream: Stream): number => (drawBelow(stream, FINENESS) + 0.5) / FINENESS;
