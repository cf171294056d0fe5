import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { HUMAN } from '../../../core/match/settings';
import { useScreenLayer } from '../../platform/navigation/layers';
import { Arena } from '../arena/arena';
import { FailureDialog } from '../arena/failure-dialog';
import { SeatPanel } from '../arena/seat-panel';
import type { Session } from '../arena/session';
import { useFirstFocus } from '../screen';

interface Props {
  session: Session;
  /** The title that the browser's tab shows. */
  title: string;
  /** A small line above the heading. */
  caption?: string;
  heading: string;
  text: string;
  /** The mood decides the colour of the text. */
  mood: 'passed' | 'strayed' | null;
  onBack(): void;
  /** The controls under the text. A button with the class "primary" takes the focus when the heading changes. */
  children: ComponentChildren;
}

/** The screen of the tutorial and of "Try it": an exercise's board, with what to do beside it. */
export function LessonScreen(props: Props): JSX.Element {
  const { session, title, caption, heading, text, mood, onBack, children } = props;
  const root = useFirstFocus<HTMLElement>(title);
  useScreenLayer({ onBack });
  // Enter then takes the likely next step.
  useEffect(() => root.current?.querySelector<HTMLElement>('.primary')?.focus(), [heading]);
  return (
    <main class="stage-screen" ref={root}>
      <Arena session={session} class="tutorial no-countdown">
        <SeatPanel session={session} seat={0} name="You" players={[HUMAN]} />
        <div class={`panel lesson ${mood ?? ''}`} aria-live="polite">
          {caption && <span class="caption">{caption}</span>}
          <h1 tabIndex={-1}>{heading}</h1>
          <p>{text}</p>
        </div>
        <div class="panel tools">{children}</div>
      </Arena>
      <FailureDialog session={session} />
    </main>
  );
}
