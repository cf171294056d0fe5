import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { notify, notifyOnce } from '../shell/notices';

export const KEY_PREFIX = 'lose-your-marble.';
export const SET_ASIDE_PREFIX = `${KEY_PREFIX}set-aside.`;

const UNSAVED =
  'Browser storage is blocked or full. You can play on, but settings and progress will not be kept.';

const envelopeSchema = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.unknown(),
});
export type Envelope = v.InferOutput<typeof envelopeSchema>;

/** The entries of local storage under a prefix; none if storage is blocked. */
export function entriesUnder(prefix: string): [string, string][] {
  try {
    return Object.entries<string>(localStorage).filter(([key]) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** Keeps unreadable text under another key, where an export will find it. Throws if there is no room. */
export function setAside(key: string, text: string): void {
  localStorage.setItem(`${SET_ASIDE_PREFIX}${key.slice(KEY_PREFIX.length)}.${Date.now()}`, text);
  localStorage.removeItem(key);
}

/** A versioned value in local storage that stays in step across tabs and never overwrites what it cannot read. */
export class Stored<Value> {
  private readonly key: string;
  private readonly current: Signal<Value>;
  /** Memory is ahead of storage, because a write failed. */
  private unsaved = false;

  /** The schema gives every field a default, so a field can be added without a new version. */
  constructor(
    private readonly name: string,
    private readonly version: number,
    private readonly schema: v.GenericSchema<unknown, Value>,
  ) {
    this.key = KEY_PREFIX + name;
    this.current = signal(v.parse(schema, {}));
    this.load();
    addEventListener('storage', ({ key }) => key === this.key && this.load());
  }

  get value(): Value {
    return this.current.value;
  }

  get envelope(): Envelope {
    return { version: this.version, data: this.current.peek() };
  }

  /** Applies a change to the latest stored value, so that another tab's changes survive. */
  update(change: (value: Value) => Partial<Value>): void {
    const writable = this.load();
    this.current.value = { ...this.current.peek(), ...change(this.current.peek()) };
    if (!writable) return;
    try {
      localStorage.setItem(this.key, JSON.stringify(this.envelope));
      this.unsaved = false;
    } catch {
      this.unsaved = true;
      notifyOnce(UNSAVED);
    }
  }

  /** Opens an envelope from storage or from an export. */
  open(envelope: unknown): { value: Value } | 'newer' | 'damaged' {
    if (!v.is(envelopeSchema, envelope)) return 'damaged';
    if (envelope.version > this.version) return 'newer';
    const parsed = v.safeParse(this.schema, envelope.data);
    return parsed.success ? { value: parsed.output } : 'damaged';
  }

  /** Returns whether the key may be written. */
  private load(): boolean {
    try {
      const text = localStorage.getItem(this.key);
      if (text === null) return true;
      const opened = this.open(v.safeParse(v.pipe(v.string(), v.parseJson()), text).output);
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
