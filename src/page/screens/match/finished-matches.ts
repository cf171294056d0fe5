// Lets the viewer go back to the result that it was opened from. The viewer takes the match's place on the stack of
// screens, so that playing again from there leaves no old result underneath.
import { replace } from '../../platform/navigation/route-stack';
import type { PlayRequest } from '../../platform/navigation/routes';
import type { OpenMatch } from './modes';

const finished = new WeakMap<PlayRequest, OpenMatch>();

export function returnToResult(open: OpenMatch): void {
  // The request is a copy, because the original must still start a new match, as "Take over again" does with it.
  const request = { ...open.request };
  finished.set(request, open);
  replace({ name: 'play', request });
}

export const finishedMatchFor = (request: PlayRequest): OpenMatch | undefined => finished.get(request);
