// What is laid over the boards for a moment.
import type { ComponentChildren, JSX } from 'preact';
import type { FlowState } from '../../core/match/flow';
import { describeResult } from '../../core/match/names';
import type { Round } from '../../core/rules/round';
import { SpecialNote } from '../components/specials';
import type { Commentary } from '../play/commentary';

interface BannerProps {
  title: string;
  /** Screen readers hear the title, where no commentary says it. */
  live?: boolean;
  children?: ComponentChildren;
}

export function Banner({ title, live, children }: BannerProps): JSX.Element {
  return (
    <div class="banner panel">
      <strong role={live ? 'alert' : undefined}>{title}</strong>
      {children && <p role={live ? undefined : 'status'}>{children}</p>}
    </div>
  );
}

interface FlowBannerProps {
  state: FlowState;
  round: Round;
  names: readonly string[];
  /** Under a round's result. */
  children?: ComponentChildren;
}

export function FlowBanner({
  state: { phase, count },
  round,
  names,
  children,
}: FlowBannerProps): JSX.Element | null {
  if (phase === 'countdown' || phase === 'playing') {
    const text = phase === 'playing' ? 'Go!' : count || '';
    return (
      <div key={text} class={`countdown ${phase}`} aria-hidden="true">
        {text}
      </div>
    );
  }
  if (phase !== 'round-over' || round.result === null) return null;
  return <Banner title={describeResult(round.goal, names, round.result.winner, 'round')}>{children}</Banner>;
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
