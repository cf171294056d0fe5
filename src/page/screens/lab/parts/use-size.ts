import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface Size {
  width: number;
  height: number;
}

/** The size in pixels of the element that is given the ref. It is 0 by 0 until that has been laid out. */
export function useSize<Measured extends Element>(): [RefObject<Measured | null>, Size] {
  const ref = useRef<Measured>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    if (ref.current !== null) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}
