import { useLayoutEffect, useState } from 'preact/hooks';

/** Follows a value one frame late, so that the work which it sets off does not share a frame with its cause. */
export function useFrameLate<Value>(value: Value): Value {
  const [late, setLate] = useState(value);
  useLayoutEffect(() => {
    const request = requestAnimationFrame(() => setLate(value));
    return () => cancelAnimationFrame(request);
  }, [value]);
  return late;
}
