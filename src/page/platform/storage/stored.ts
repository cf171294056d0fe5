import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { type Format, open } from '../../../core/formats/format';
import { notify, notifyOnce } from '../notices';

export const KEY_PREFIX = 'lose-your-marble.';
export const SET_ASIDE_PREFIX = `${KEY_PREFIX}set-aside.`;

const UNSAVED =
  'Browser storage is blocked or full. You can play on, but settings and progress will not be kept.';

/**
 * Runs a storage action and ignores any failure. It is for a backup copy, such as the stash, since blocked or full
 * storage is reported when the main copy is saved.
 */
export function ignoreStorageErrors(action: () => void): void {
  try {
    action();
  } catch {
    // Only the backup copy is affected. A match still has its last periodic save in the replay database.
  }
}

/** The keys and values whose keys start with `prefix`. The list is empty if storage is blocked. */
export function entriesUnder(
  prefix: string,
  storage: 'localStorage' | 'sessionStorage' = 'localStorage',
): [string, string][] {
  try {
    return Object.entries<string>(globalThis[storage]).filter(([key]) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** Moves unreadable text to another key, where an export will find it. Throws if storage is full. */
export function setAside(key: string, text: string): void {
  localStorage.setItem(`${SET_ASIDE_PREFIX}${key.slice(KEY_PREFIX.length)}.${Date.now()}`, text);
  localStorage.removeItem(key);
}

/** A versioned value in local storage that stays in step across tabs and never overwrites what it cannot read. */
export class Stored<Value> {
  private readonly key: string;
  private readonly current: Signal<Value>;
  /** Whether the value in memory is newer than the stored one, because it could not be written. */
  private unsaved = false;

  constructor(
    private readonly name: string,
    private readonly format: Format<Value>,
  ) {
    this.key = KEY_PREFIX + name;
    // Reading an empty version 1 document gives every field its default.
    this.current = signal(format.read({ version: 1, data: {} }));
    this.load();
    addEventListener('storage', ({ key }) => key === this.key && this.load());
  }

  get value(): Value {
    return this.current.value;
  }

  /** False if the latest change is only in memory. */
  get isSaved(): boolean {
    return !this.unsaved;
  }

  /** Returns the value without subscribing to its changes. */
  peek(): Value {
    return this.current.peek();
  }

  /** Applies a change to the latest stored value, so that another tab's changes survive. */
  update(change: (value: Value) => Partial<Value>): void {
    const writable = this.load();
    this.current.value = { ...this.current.peek(), ...change(this.current.peek()) };
    this.unsaved = !writable;
    if (!writable) return;
    const text = JSON.stringify(this.format.write(this.current.peek()));
    try {
      localStorage.setItem(this.key, text);
    } catch {
      this.unsaved = true;
      notifyOnce(UNSAVED);
    }
  }

  /** Reads the stored value, and returns whether it is safe to write over it. */
  private load(): boolean {
    try {
      const text = localStorage.getItem(this.key);
      if (text === null) return true;
      const opened = open(this.format, v.safeParse(v.pipe(v.string(), v.parseJson()), text).output);
      if (opened === 'newer') {
        notifyOnce(
          `A newer version of the game saved your ${this.name}. That is left as it is, so changes made here will not be kept.`,
        );
        return false;
      }
      if (opened === 'damaged') {
        setAside(this.key, text);
        notify(
          `Your saved ${this.name} could not be read. The damaged data is set aside, and Export in Settings includes it.`,
          'problem',
        );
      } else if (!this.unsaved) {
        this.current.value = opened.value;
      }
      return true;
    } catch {
      notifyOnce(UNSAVED);
      return false;
    }
  }
}
