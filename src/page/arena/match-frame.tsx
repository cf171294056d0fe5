import type { ComponentChildren, JSX } from 'preact';
import type { Flow } from '../../core/match/flow';
import { useFirstFocus } from '../components/screen';

interface Props {
  flow: Flow;
  /** For screen readers. */
  title: string;
  children: ComponentChildren;
}

/** The screen round a match in play. A finger that is still playing holds its result back. */
export function MatchFrame({ flow, title, children }: Props): JSX.Element {
  return (
    <main class="stage-screen" ref={useFirstFocus<HTMLElement>('')} onPointerDown={() => flow.holdResult()}>
      <h1 class="visually-hidden" tabIndex={-1}>
        {title}
      </h1>
      {children}
    </main>
  );
}
