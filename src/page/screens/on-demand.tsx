import { signal } from '@preact/signals';
import { type FunctionComponent, h } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Screen } from '../ui/screen';
import { ProblemScreen } from './problem/problem-screen';

/** A screen whose code is downloaded when it is first opened. After that it opens at once. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  const keep = (screen: FunctionComponent<Props>): void => {
    loaded.value = screen;
  };
  return (props) => {
    const [failed, setFailed] = useState(false);
    useLayoutEffect(() => void load().then(keep, () => setFailed(true)), []);
    if (loaded.value !== null) return h(loaded.value, props);
    return failed ? (
      <ProblemScreen
        title="This part could not be loaded"
        message="Check the connection, then reload the page"
      />
    ) : (
      <Screen title="Loading…" class="still-loading">
        {null}
      </Screen>
    );
  };
}
