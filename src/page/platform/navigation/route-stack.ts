// The screens that the player has gone through, with the title at the bottom. Only the top one is shown. Each has an
// entry in the browser's history, so that the browser's Back does what the screen's own Back does.

import { computed, signal } from '@preact/signals';
import { announcement } from '../notices';
import { BrowserHistory, currentAddress } from './browser-history';
import { runBrowserBack } from './layers';
import type { Route } from './routes';

export interface Visit {
  route: Route;
  /** Each visit has its own, so that going to the same screen again starts it afresh. */
  readonly id: number;
  historyIndex: number;
  /** The query and fragment that the address bar shows for it. */
  address: string;
}

let visits = 0;
const visitTo = (route: Route, historyIndex: number, address = ''): Visit => ({
  route,
  id: visits++,
  historyIndex,
  address,
});

const stack = signal<readonly Visit[]>([visitTo({ name: 'title' }, 0)]);
let browser: BrowserHistory | null = null;
let justLeft: Route | null = null;

export const currentVisit = computed(() => stack.value[stack.value.length - 1]);

/** The screen that `back` leads to. */
export const routeBelow = (): Route | undefined => stack.value.at(-2)?.route;

/** The screen that the player has just come back from, if any. A list can put the focus on its entry. */
export const cameBackFrom = (): Route | null => justLeft;

function updateHistory(): void {
  const { historyIndex, address } = currentVisit.peek();
  browser?.goTo({ index: historyIndex, address });
}

function setStack(next: readonly Visit[], left: Route | null = null): void {
  for (const covered of next.slice(0, -1)) covered.address = '';
  announcement.value = '';
  justLeft = left;
  stack.value = next;
  updateHistory();
}

/** Opens a screen above the current one. */
export const push = (route: Route): void =>
  setStack([...stack.peek(), visitTo(route, currentVisit.peek().historyIndex + 1)]);

/** Opens a screen in place of the current one, which the player will not come back to. */
export const replace = (route: Route): void =>
  setStack([...stack.peek().slice(0, -1), visitTo(route, currentVisit.peek().historyIndex)]);

export function back(): void {
  if (stack.peek().length > 1) setStack(stack.peek().slice(0, -1), currentVisit.peek().route);
}

/** Goes back to the title, and then opens each of `routes` above the one before. */
export function openFromTitle(...routes: Route[]): void {
  const [title] = stack.peek();
  setStack([title, ...routes.map((route, index) => visitTo(route, title.historyIndex + index + 1))]);
}

/**
 * Shows the screens that the page's address leads to. The top one keeps the address and its history entry, so the
 * browser's Back still leads to wherever the link was followed from.
 */
export function openAtAddress(routes: readonly Route[]): void {
  const index = browser?.index ?? 0;
  const below: Route[] = [{ name: 'title' }, ...routes];
  const top = below.pop() as Route;
  setStack([
    ...below.map((route) => visitTo(route, Math.max(0, index - 1))),
    visitTo(top, index, currentAddress()),
  ]);
}

/** For a screen that was opened by its address, but must hear of the browser's Back before the page is left. */
export function claimHistoryEntry(): void {
  const visit = currentVisit.peek();
  visit.historyIndex = Math.max(1, visit.historyIndex);
  updateHistory();
}

/** Changes how a visit opens when the player comes back to it, or what its address is, without showing it afresh. */
export function amendVisit(visit: Visit, change: Partial<Pick<Visit, 'route' | 'address'>>): void {
  Object.assign(visit, change);
  updateHistory();
}

/** From now on the stack and the browser's history follow each other. `openAddress` reads an address that is new. */
export function followBrowserHistory(openAddress: () => void): void {
  const history = new BrowserHistory((move) => {
    if (move === 'address') return openAddress();
    const top = currentVisit.peek();
    // Forward opens nothing, as the screen that was there may be a match that has been quit.
    if (move === 'forward') top.historyIndex = history.index;
    // Entries under the title are left over from before a reload, and are all passed at once.
    else if (stack.peek().length === 1) top.historyIndex = 0;
    else {
      for (const visit of stack.peek().slice(0, -1))
        visit.historyIndex = Math.min(visit.historyIndex, history.index);
      runBrowserBack();
    }
    updateHistory();
  });
  browser = history;
}
