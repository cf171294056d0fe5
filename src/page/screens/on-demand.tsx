import { signal } from '@preact/signals';
import { type FunctionComponent, h } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Screen } from '../ui/screen';
import { ProblemScreen } from './problem/problem-screen';

/**
 * Downloads a module of screens when the first of them is opened. After that, all of them open at once. The returned
 * function takes a way to pick one screen from the module.
 */
export function onDemand<Module>(
  load: () => Promise<Module>,
): <Props extends object>(pick: (module: Module) => FunctionComponent<Props>) => FunctionComponent<Props> {
  const loaded = signal<Module | null>(null);
  const keep = (module: Module): void => {
    loaded.value = module;
  };
  return (pick) => (props) => {
    const [failed, setFailed] = useState(false);
    useLayoutEffect(() => void load().then(keep, () => setFailed(true)), []);
    if (loaded.value !== null) return h(pick(loaded.value), props);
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
