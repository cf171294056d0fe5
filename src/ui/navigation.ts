import { signal } from '@preact/signals';
import type { Difficulty } from '../match/campaign';
import type { MatchRecord } from '../match/record';
import type { PlayRequest } from '../play/session';
import type { Seat } from '../rules/events';

export type Route =
  | {
      name:
        | 'title'
        | 'setup'
        | 'help'
        | 'tutorial'
        | 'library'
        | 'practice'
        | 'records'
        | 'settings'
        | 'puzzles';
    }
  | { name: 'campaign'; difficulty?: Difficulty }
  | { name: 'chart'; seat: Seat }
  | { name: 'play'; request: PlayRequest }
  | { name: 'replay'; record: MatchRecord; back?: Route }
  /** `link` is a shared position: the address fragment, without its "#". */
  | { name: 'lab'; link?: string; back?: Route }
  | { name: 'problem'; title: string; message: string };

export type RouteTo<Name extends Route['name']> = Route & { name: Name };

/** `visit` counts up, so that going to the same screen again starts it afresh. */
export const current = signal<{ route: Route; visit: number }>({ route: { name: 'title' }, visit: 0 });

export function showRoute(route: Route): void {
  current.value = { route, visit: current.peek().visit + 1 };
}

/** Everything beyond the title shares one history entry, so the browser's Back leads to the title. */
export function go(route: Route): void {
  if (history.state === null && route.name !== 'title') history.pushState('away', '', location.pathname);
  else if (location.search !== '' || location.hash !== '')
    history.replaceState(history.state, '', location.pathname);
  showRoute(route);
}

export const play = (request: PlayRequest): void => go({ name: 'play', request });
