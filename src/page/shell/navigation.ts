import { signal } from '@preact/signals';
import type { Difficulty } from '../../core/campaign/campaign';
import type { MatchRecord } from '../../core/match/record';
import type { Door } from '../../core/online/door';
import type { Seat } from '../../core/rules/events';
import { isSolo } from '../../core/rules/goal';
import type { PlayRequest } from '../play/modes';
import { announcement } from './notices';

export type Route =
  | { name: 'title' | 'setup' | 'library' | 'practice' | 'tutorial' | 'puzzles' }
  | { name: 'help' | 'progress' | 'settings' | 'friend' }
  | { name: 'room'; door: Door }
  | { name: 'campaign'; difficulty?: Difficulty }
  /** On a shared `link`, on the bot in a `seat` of the set-up, or else as it was last left. */
  | { name: 'experiments'; link?: string; seat?: Seat }
  | { name: 'play'; request: PlayRequest }
  /** `coachRound`, counted from 0, opens the player's own match on the coach, who speaks of `seat`. */
  | {
      name: 'replay';
      record: MatchRecord;
      back?: Route;
      rematch?: PlayRequest;
      coachRound?: number;
      seat?: Seat;
    }
  /** `link` is a shared position: the address fragment, without its "#". */
  | { name: 'lab'; link?: string; back?: Route }
  | { name: 'problem'; title: string; message: string };

export type RouteTo<Name extends Route['name']> = Route & { name: Name };

/** `visit` counts up, so that going to the same screen again starts it afresh. */
export const current = signal<{ route: Route; visit: number }>({ route: { name: 'title' }, visit: 0 });

export function showRoute(route: Route): void {
  announcement.value = '';
  current.value = { route, visit: current.peek().visit + 1 };
}

/** Everything beyond the title shares one history entry, so that the browser's Back comes to the game first. */
export function holdHistory(): void {
  if (location.search !== '' || location.hash !== '')
    history.replaceState(history.state, '', location.pathname);
  if (history.state === null && current.peek().route.name !== 'title') history.pushState('away', '');
}

/** The same for a screen that was opened by its address, and keeps it. */
export function guardHistory(): void {
  const { href } = location;
  holdHistory();
  history.replaceState(history.state, '', href);
}

export function go(route: Route): void {
  showRoute(route);
  holdHistory();
}

export const play = (request: PlayRequest): void => go({ name: 'play', request });

/** Where a match leads when it is left. */
export function exitOf(request: PlayRequest): Route {
  if (request.from) return request.from;
  if (request.campaign) return { name: 'campaign', difficulty: request.campaign.difficulty };
  if (request.kind === 'branched')
    return { name: 'replay', record: request.record, back: { name: 'library' } };
  return { name: request.kind === 'fresh' && isSolo(request.settings.goal) ? 'practice' : 'title' };
}
