// Messages for the player that do not belong to one screen.
import { signal } from '@preact/signals';
import { messageOf } from '../../core/common/input-error';

/** A button on a notice. */
export interface NoticeAction {
  text: string;
  take(): void;
  /** If this is set, pressing the button also closes the notice. */
  once?: boolean;
}

export interface Notice {
  text: string;
  kind: 'info' | 'problem';
  actions: readonly NoticeAction[];
}

/** Whether a notice stays long enough to act on and has a Dismiss button. Other notices go after a few seconds. */
export const lingers = ({ kind, actions }: Notice): boolean => kind === 'problem' || actions.length > 0;

const BRIEF_MS = 4000;
const LINGER_MS = 25_000;
const MAX_SHOWN = 3;

export const notices = signal<readonly Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function notify(text: string, kind: Notice['kind'] = 'info', actions: Notice['actions'] = []): void {
  const notice = { text, kind, actions };
  notices.value = [...notices.value.filter((other) => other.text !== text), notice].slice(-MAX_SHOWN);
  setTimeout(() => dismiss(notice), lingers(notice) ? LINGER_MS : BRIEF_MS);
}

export const notifyOf = (error: unknown): void => notify(`${messageOf(error)}.`, 'problem');

const reported = new Set<string>();

/**
 * Reports a problem once for each page load. It is for a lasting fault, such as blocked storage, that keeps recurring.
 */
export function notifyOnce(text: string): void {
  if (!reported.has(text)) notify(text, 'problem');
  reported.add(text);
}

/** A long task that goes on across screens, with the share of it that is done (0 to 1). It is null if there is none. */
export const task = signal<{ text: string; share: number } | null>(null);

/** The text that screen readers announce for the latest event of a round. */
export const announcement = signal('');
