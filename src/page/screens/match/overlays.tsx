// The banners and explanations that are laid over the boards for a moment.
import type { ComponentChildren, JSX } from 'preact';
import { type PlayerResult, playerResultOf } from '../../../core/match/emphasis';
import type { FlowState } from '../../../core/match/flow';
import { describeResult } from '../../../core/match/names';
import type { Session } from '../../ui/arena/session';
import { SpecialNote } from '../../ui/specials';
import type { Commentary } from './commentary';
import './overlays.css';

interface BannerProps {
  title: string;
  /** Set this to have screen readers announce the title, where the commentary does not already say it. */
  live?: boolean;
  playerResult?: PlayerResult;
  /** A button to show under the text. */
  action?: ComponentChildren;
  children?: ComponentChildren;
}

export function Banner({ title, live, playerResult = 'level', action, children }: BannerProps): JSX.Element {
  return (
    <div class={`banner panel ${playerResult}`}>
      <strong role={live ? 'alert' : undefined}>{title}</strong>
      {children && <p role={live ? undefined : 'status'}>{children}</p>}
      {action}
    </div>
  );
}

interface RoundBannerProps {
  state: FlowState;
  session: Session;
  names: readonly string[];
  /** Text to show under the result. */
  children?: ComponentChildren;
}

export function RoundBanner({ state, session, names, children }: RoundBannerProps): JSX.Element | null {
  const { goal, result } = session.round;
  if (state.phase !== 'round-over' || result === null) return null;
  const { winner } = result;
  return (
    <Banner
      title={describeResult(goal, names, winner, 'round')}
      playerResult={playerResultOf(winner, session.humans)}
    >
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
