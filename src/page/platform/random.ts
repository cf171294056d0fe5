import { CODE_LENGTH } from '../../core/online/join-request';

const LOOKS =
  'amber azure brisk clear dusty frosty gilded hazy jade lucky misty pearl quick ruby smoky velvet'.split(
    ' ',
  );
const MARBLES =
  'aggie alley bumboozer comet corkscrew dobber galaxy ghost moon oily pebble shooter sparkler sunburst swirl tiger'.split(
    ' ',
  );

/** A seed that is easy to read out. */
export function freshSeed(): string {
  const [look, marble, number] = crypto.getRandomValues(new Uint32Array(3));
  return `${LOOKS[look % LOOKS.length]}-${MARBLES[marble % MARBLES.length]}-${number % 1000}`;
}

/** A random id. It does not use `crypto.randomUUID`, which is missing on a page served over plain HTTP. */
export const freshId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('-');

export const freshSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(CODE_LENGTH)), (byte) => (byte % 16).toString(16)).join(
    '',
  );
