// Messages for the player that do not belong to one screen.
import { signal } from '@preact/signals';

export interface Notice {
  text: string;
  /** A problem stays longer, and can be dismissed. */
  kind: 'info' | 'problem';
}

const SHOWN_MS = { info: 4000, problem: 25_000 };
const MAX_SHOWN = 3;

export const notices = signal<readonly Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function notify(text: string, kind: Notice['kind'] = 'info'): void {
  const notice = { text, kind };
  notices.value = [...notices.value.filter((other) => other.text !== text), notice].slice(-MAX_SHOWN);
  setTimeout(() => dismiss(notice), SHOWN_MS[kind]);
}

const reported = new Set<string>();

/** For a lasting fault, such as blocked storage, that would otherwise be reported at every turn. */
export function notifyOnce(text: string): void {
  if (!reported.has(text)) notify(text, 'problem');
  reported.add(text);
}

/** The latest round event, for screen readers. */
export const announcement = signal('');
