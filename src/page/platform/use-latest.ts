import { useRef } from 'preact/hooks';

/** A ref that holds the value of the latest render, for a listener that is added only once. */
export function useLatest<Value>(value: Value): { current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}
