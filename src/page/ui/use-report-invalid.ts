import { useLayoutEffect } from 'preact/hooks';

/** Tells a field's owner whether its text cannot be read. A field that has left the screen no longer counts as invalid. */
export function useReportInvalid(isInvalid: boolean, report?: (isInvalid: boolean) => void): void {
  useLayoutEffect(() => {
    report?.(isInvalid);
    return () => report?.(false);
  }, [isInvalid]);
}
