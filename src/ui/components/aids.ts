import type { Aid } from '../../match/record';

const AID_NAMES: Record<Aid, string> = {
  hints: 'with hints',
  speed: 'at a changed speed',
  takeover: 'from a take-over',
};

export const describeAids = (aids: Iterable<Aid>): string =>
  `Played ${Array.from(aids, (aid) => AID_NAMES[aid]).join(' and ')}`;
