import type { ComponentChildren, JSX } from 'preact';
import { scoreOf } from '../../../core/match/record';
import type { Seat } from '../../../core/rules/events';
import { isSolo } from '../../../core/rules/goal';
import { activeSeats } from '../../../core/rules/round';
import { keySetOf } from '../../platform/input/seat-controls';
import { useScreenLayer } from '../../platform/navigation/layers';
import { progress } from '../../platform/storage/progress';
import { useFrameLate } from '../../platform/use-frame-late';
import { usePageHide } from '../../platform/use-page-hide';
import { useWakeLock } from '../../platform/use-wake-lock';
import { Arena } from '../../ui/arena/arena';
import { FailureDialog } from '../../ui/arena/failure-dialog';
import { Scoreboard } from '../../ui/arena/scoreboard';
import { SeatPanel } from '../../ui/arena/seat-panel';
import { Button } from '../../ui/button';
import { ControlsLegend } from '../../ui/controls-legend';
import { useFirstFocus } from '../../ui/screen';
import { useBackdrop } from '../../ui/use-backdrop';
import { GestureHelp } from './gesture-help';
import type { MatchSession } from './match-session';
import { Explanation } from './overlays';
import { Thinking } from './thinking';
import { Tools } from './tools';

interface Props {
  session: MatchSession;
  /** What is laid over the boards, such as the result of a round. */
  banner: ComponentChildren;
  /** The pause menu, which is rendered only while it is open. */
  menu: ComponentChildren;
  /** The result dialog. It is rendered soon after the match is decided, and must stay shut until the match is over. */
  result: ComponentChildren;
  /** Lines at the top of the panel between the boards. */
  notes?: ComponentChildren;
  /** The panel of a race's ghost, which takes the place of the player's list of controls. */
  ghost?: ComponentChildren;
  /** What the player can do if the match has to stop. */
  failureNote: string;
}

function KeyHelp({
  session: { transport, humans },
  seat,
}: {
  session: MatchSession;
  seat: Seat;
}): JSX.Element {
  return (
    <div class="panel key-help">
      {!transport.isLocal && <p class="accent">Your board</p>}
      <ControlsLegend set={keySetOf(humans, seat)} />
    </div>
  );
}

/** Whether a tap fell where a Rotate button is, even if a dialog now covers that button. */
const isOverRotate = ({ clientX, clientY, detail }: MouseEvent): boolean =>
  detail > 0 &&
  Array.from(document.querySelectorAll('.button.rotate'), (button) => button.getBoundingClientRect()).some(
    ({ left, right, top, bottom }) => clientX > left && clientX < right && clientY > top && clientY < bottom,
  );

/** The screen of every match, local or online. */
export function MatchScreen({
  session,
  banner,
  menu,
  result,
  notes,
  ghost,
  failureNote,
}: Props): JSX.Element {
  const { flow, match, humans, names } = session;
  const { settings } = match;
  const { phase, players, paused, verdict } = session.state.value;
  const failed = session.failure.value !== null;
  const isDecided = useFrameLate(verdict !== null);
  const canPause = session.transport.isLocal || humans.length > 0;
  const showsGestures = !progress.value.gesturesSeen && matchMedia('(pointer: coarse)').matches;
  useBackdrop(session.place);
  usePageHide(() => session.autosave?.stash());
  useScreenLayer({ onBrowserBack: session.openMenu });
  useWakeLock(phase !== 'match-over' && !paused && !failed);
  const guardResult = (event: MouseEvent): void => {
    if (phase === 'match-over' && isOverRotate(event) && session.resultGuard.blocks())
      event.stopPropagation();
  };
  return (
    // While a finger is still playing, the result is held back, so that the finger cannot press one of its buttons.
    <main
      class="stage-screen"
      ref={useFirstFocus<HTMLElement>('')}
      onPointerDown={() => session.notePlay()}
      onClickCapture={guardResult}
    >
      <h1 class="visually-hidden" tabIndex={-1}>
        {isSolo(settings.goal) ? 'Solo round' : names.join(' against ')}
      </h1>
      <Arena session={session}>
        {activeSeats(settings.goal).map((seat) => (
          <SeatPanel key={seat} session={session} seat={seat} name={names[seat]} players={players}>
            {humans.includes(seat) && (ghost ?? <KeyHelp session={session} seat={seat} />)}
            {flow.bots.includes(seat) && <Thinking session={session} seat={seat} />}
          </SeatPanel>
        ))}
        <Scoreboard
          session={session}
          settings={settings}
          roundNumber={match.roundNumber}
          score={scoreOf(match.finished)}
        >
          <Button icon={canPause ? 'pause' : 'sliders'} onClick={session.openMenu}>
            {canPause ? 'Pause' : 'Menu'}
          </Button>
        </Scoreboard>
        <Tools session={session}>{notes}</Tools>
        {showsGestures && humans.map((seat) => <GestureHelp key={seat} session={session} seat={seat} />)}
      </Arena>
      {banner}
      <Explanation commentary={session.commentary} />
      {session.showsMenu.value && !failed && menu}
      {isDecided && !failed && result}
      <FailureDialog session={session} note={failureNote} />
    </main>
  );
}
