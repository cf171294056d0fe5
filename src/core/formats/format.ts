// Versioning for stored data. A format is a series of schemas, one for each version. A schema is frozen once it is
// released, and each later one comes with a migration from the one before.
import * as v from 'valibot';

interface Versioned {
  version: number;
  data: unknown;
}

export interface Format<Value> {
  /** The newest version of the format. */
  readonly version: number;
  /**
   * Reads data of any version up to the newest, and migrates it. Throws a ValiError if the data is damaged. `verify` is
   * called with the data in its own version's shape, before any migration.
   */
  read(stored: Versioned, verify?: (data: unknown) => void): Value;
  /** Always writes the newest version. */
  write(value: Value): Versioned;
}

/** Makes a format that has a single version. */
export function frozen<Value>(version: number, schema: v.GenericSchema<unknown, Value>): Format<Value> {
  return {
    version,
    read({ data }, verify) {
      const value = v.parse(schema, data, { abortEarly: true });
      verify?.(value);
      return value;
    },
    write: (value) => ({ version, data: v.parse(schema, value) }),
  };
}

/** Adds the next version to a format. `migrate` turns a value of the older format into one of the new. */
export function upgraded<Older, Value>(
  older: Format<Older>,
  schema: v.GenericSchema<unknown, Value>,
  migrate: (value: Older) => Value,
): Format<Value> {
  const own = frozen(older.version + 1, schema);
  const read: Format<Value>['read'] = (stored, verify) =>
    stored.version > older.version ? own.read(stored, verify) : migrate(older.read(stored, verify));
  return { ...own, read };
}

const versionedSchema = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.unknown(),
});

/** Reads stored data without throwing. Returns its value, or the reason why it cannot be read. */
export function open<Value>(format: Format<Value>, stored: unknown): { value: Value } | 'newer' | 'damaged' {
  try {
    const versioned = v.parse(versionedSchema, stored);
    return versioned.version > format.version ? 'newer' : { value: format.read(versioned) };
  } catch {
    return 'damaged';
  }
}
