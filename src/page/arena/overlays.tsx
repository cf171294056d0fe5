// What is laid over the boards for a moment.
import type { ComponentChildren, JSX } from 'preact';
import type { FlowState } from '../../core/match/flow';
import { describeResult } from '../../core/match/names';
import { SpecialNote } from '../components/specials';
import type { Commentary } from '../play/commentary';
import { type Fortune, fortuneOf } from './drama';
import type { Presentation } from './presentation';

interface BannerProps {
  title: string;
  /** Screen readers hear the title, where no commentary says it. */
  live?: boolean;
  fortune?: Fortune;
  children?: ComponentChildren;
}

export function Banner({ title, live, fortune = 'level', children }: BannerProps): JSX.Element {
  return (
    <div class={`banner panel ${fortune}`}>
      <strong role={live ? 'alert' : undefined}>{title}</strong>
      {children && <p role={live ? undefined : 'status'}>{children}</p>}
    </div>
  );
}

interface RoundBannerProps {
  state: FlowState;
  show: Presentation;
  names: readonly string[];
  /** Under the result. */
  children?: ComponentChildren;
}

export function RoundBanner({ state, show, names, children }: RoundBannerProps): JSX.Element | null {
  const { goal, result } = show.round;
  if (state.phase !== 'round-over' || result === null) return null;
  const { winner } = result;
  return (
    <Banner title={describeResult(goal, names, winner, 'round')} fortune={fortuneOf(winner, show.humans)}>
      {children}
    </Banner>
  );
}

export function Explanation({ commentary }: { commentary: Commentary }): JSX.Element {
  const kind = commentary.explaining.value;
  return (
    <div class="explanation" role="status">
      {kind !== null && (
        <div class="panel">
          <SpecialNote kind={kind} />
        </div>
      )}
    </div>
  );
}
