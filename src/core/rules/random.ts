import type seedrandom from 'seedrandom';
import alea from 'seedrandom/lib/alea.js';
import { COLOURS, type Colour } from './marble';

/** A random stream as plain data, so that it is copied and hashed with the round. */
export type Stream = seedrandom.State.Alea;

/** Makes a stream that is seeded by `names`. Names that look alike give one stream, however accents are encoded. */
export function createStream(...names: (string | number)[]): Stream {
  return alea(JSON.stringify(names).normalize(), { state: true }).state();
}

/** Advances the stream and returns a whole number from 0 to limit - 1. */
export function drawBelow(stream: Stream, limit: number): number {
  const generator = alea('', { state: stream });
  const value = Math.floor(generator() * limit);
  Object.assign(stream, generator.state());
  return value;
}

export const drawColour = (stream: Stream): Colour => COLOURS[drawBelow(stream, COLOURS.length)];
