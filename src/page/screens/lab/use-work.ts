import { useState } from 'preact/hooks';

export interface Work<Value> {
  shown: Value;
  /** Shows a change that the player made, and stores it. */
  edit(value: Value): void;
  /** Shows something that would replace their work, such as an example. It is stored only if they go on to edit it. */
  tryOut(value: Value): void;
  /** The stored work if something else is shown, and otherwise null. */
  hidden: Value | null;
}

/** What the player is making in the lab. `stored` is null if they have made nothing yet. `format` tells two apart. */
export function useWork<Value>(
  first: Value,
  stored: Value | null,
  store: (value: Value) => void,
  format: (value: Value) => string,
): Work<Value> {
  const [shown, setShown] = useState(first);
  const edit = (value: Value): void => {
    setShown(value);
    store(value);
  };
  const isStored = stored === null || format(stored) === format(shown);
  return { shown, edit, tryOut: setShown, hidden: isStored ? null : stored };
}
