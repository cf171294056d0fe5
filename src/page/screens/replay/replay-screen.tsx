import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatReplayQuery } from '../../../core/address/replay-query';
import { placeOfSeed } from '../../../core/campaign/campaign';
import type { Lesson } from '../../../core/coach/advice';
import { describeEnding } from '../../../core/match/ending';
import { describeAids, seatNames } from '../../../core/match/names';
import { playersAt, scoreOf } from '../../../core/match/record';
import { soleHumanOf } from '../../../core/race/attempt';
import { describeSettings } from '../../../core/rating/words';
import type { Seat } from '../../../core/rules/events';
import { activeSeats } from '../../../core/rules/round';
import { useScreenLayer } from '../../platform/navigation/layers';
import { back, push } from '../../platform/navigation/route-stack';
import type { RouteTo } from '../../platform/navigation/routes';
import { useReplayAddress } from '../../platform/navigation/use-replay-address';
import { useWakeLock } from '../../platform/use-wake-lock';
import { Arena } from '../../ui/arena/arena';
import { FailureDialog } from '../../ui/arena/failure-dialog';
import { Scoreboard, SeedButton } from '../../ui/arena/scoreboard';
import { SeatPanel } from '../../ui/arena/seat-panel';
import { Button } from '../../ui/button';
import { Confirm, Dialog } from '../../ui/dialog';
import { useFirstFocus } from '../../ui/screen';
import { useBackdrop } from '../../ui/use-backdrop';
import { Coach, type CoachProps } from '../coach/coach';
import { keepMistakes } from '../coach/keep-mistakes';
import { TryItScreen } from '../coach/try-it-screen';
import { useReview } from '../coach/use-review';
import { PLAY_AGAIN, playWhenReady } from '../race/again';
import { playReplayAgain } from '../race/replay-again';
import { PlaybackControls } from './playback-controls';
import { RecordedThinking } from './recorded-thinking';
import { ReplaySession } from './replay-session';
import { TakeOverDialog } from './take-over-dialog';
import { Timeline } from './timeline';
import { ViewerShareDialog } from './viewer-share-dialog';
import './replay-screen.css';

type Sheet = 'coach' | 'share' | 'leave-room' | 'take-over' | null;

interface Props {
  route: RouteTo<'replay'>;
  session: ReplaySession;
  coaching: Omit<CoachProps, 'session' | 'names' | 'onWatch'>;
  /** Whether the player came here for the coach, or is coming back to it from "Try it". */
  toCoach: boolean;
  onBack?(): void;
  /** If the replay is shown inside an online room, this says what taking it over would do there. */
  leavingRoom?: string;
}

/** Shows the replay, or the "Try it" screen in its place. It holds the state that must last across that switch. */
export function ReplayScreen({
  route,
  onBack = route.backToResult,
  leavingRoom,
}: Pick<Props, 'route' | 'onBack' | 'leavingRoom'>): JSX.Element {
  const { record, coachRound } = route;
  const [session] = useState(() => new ReplaySession(record, route));
  const reviewing = useReview(record, session.roundIndex.value);
  const [seat, onSeat] = useState(
    route.seat ??
      activeSeats(record.settings.goal).find((each) => playersAt(record)[each].kind === 'human') ??
      0,
  );
  useEffect(() => {
    // In a room the route names the player's seat. Otherwise it is known only if they were the one person in the match.
    const ownSeat = route.seat ?? (route.own ? soleHumanOf(record) : null);
    if (reviewing.result !== null && ownSeat !== null)
      keepMistakes(record, session.roundIndex.value, ownSeat, reviewing.result);
  }, [reviewing.result]);
  const [tried, setTried] = useState<Lesson | 'over' | null>(null);
  const onTry = (lesson: Lesson): void => {
    session.playing.value = false;
    setTried(lesson);
  };
  if (tried !== null && tried !== 'over')
    return <TryItScreen lesson={tried} onBack={() => setTried('over')} />;
  const toCoach = coachRound !== undefined || tried === 'over';
  return (
    <Watching
      {...{ route, session, toCoach, onBack, leavingRoom }}
      coaching={{ reviewing, seat, onSeat, onTry }}
    />
  );
}

/** Keeps the address bar on the replay and, while it is paused, on its moment. A room keeps its own address instead. */
function Address({ route: { record, link }, session }: Pick<Props, 'route' | 'session'>): null {
  useReplayAddress(
    [{ record, link }],
    formatReplayQuery({ moment: session.playing.value ? undefined : session.moment }),
  );
  return null;
}

function ChainNote({ session, seat }: Pick<Props, 'session'> & { seat: Seat }): JSX.Element | null {
  const isMarked = useComputed(() => session.marks.value[seat].length > 0).value;
  return isMarked ? <p class="panel caption pace">The numbers show the order of the next chain.</p> : null;
}

function Watching({ route, session, coaching, toCoach, onBack = back, leavingRoom }: Props): JSX.Element {
  useWakeLock(session.playing.value);
  useScreenLayer({ onBack });
  const { record, own } = route;
  useBackdrop(placeOfSeed(record.settings.seed));
  const [sheet, setSheet] = useState<Sheet>(null);
  const pane = useRef<HTMLElement>(null);
  // On a narrow screen the pane is hidden, and the coach is a dialog.
  useLayoutEffect(() => setSheet(toCoach && pane.current?.offsetParent === null ? 'coach' : null), []);
  const roundIndex = session.roundIndex.value;
  // Each seat is computed separately, so that the screen renders only when a player changes and not at every tick.
  const seated = useComputed(() => playersAt(record, session.roundIndex.value, session.tick.value));
  const players = [
    useComputed(() => seated.value[0]).value,
    useComputed(() => seated.value[1]).value,
  ] as const;
  const over = useComputed(() => session.readout.value.result !== null).value;
  const soleHuman = own ? 'You' : 'Player';
  const names = seatNames(players, soleHuman);
  const open = (next: Sheet) => (): void => {
    if (next !== null) session.playing.value = false;
    setSheet(next);
  };
  const onWatch = (tick: number): void => {
    session.watchFrom(tick);
    setSheet(null);
  };
  const coach = (
    <Coach
      {...coaching}
      session={session}
      names={seatNames(playersAt(record, roundIndex, record.rounds[roundIndex].ticks), soleHuman)}
      onWatch={onWatch}
    />
  );
  const heading = record.rounds.length > 1 ? `Coach, round ${roundIndex + 1}` : 'Coach';

  return (
    <main class="stage-screen replay" ref={useFirstFocus<HTMLElement>('Replay')}>
      <h1 class="visually-hidden">Replay of {names.join(' against ')}</h1>
      <Arena session={session}>
        {activeSeats(record.settings.goal).map((seat) => {
          const player = players[seat];
          return (
            <SeatPanel key={seat} session={session} seat={seat} name={names[seat]} players={players}>
              <p class="panel caption pace">
                {player.kind === 'bot'
                  ? describeSettings(player)
                  : record.devices[seat].join(', ') || 'no keys'}
              </p>
              <ChainNote session={session} seat={seat} />
              <RecordedThinking session={session} seat={seat} />
            </SeatPanel>
          );
        })}
        <Scoreboard
          session={session}
          settings={record.settings}
          roundNumber={roundIndex + 1}
          score={scoreOf(record.rounds.slice(0, roundIndex + Number(over)))}
        >
          <Button icon="back" onClick={onBack}>
            Back
          </Button>
        </Scoreboard>
        <div class="panel tools">
          {record.ending && <p class="caption accent">{describeEnding(record.ending, names)}</p>}
          {!leavingRoom && (
            <Button
              class="primary"
              onClick={() => (route.again ? playWhenReady(route.again()) : playReplayAgain(route))}
            >
              {PLAY_AGAIN}
            </Button>
          )}
          <Button class="strong" onClick={open(leavingRoom ? 'leave-room' : 'take-over')}>
            Take over
          </Button>
          <Button class="opens-coach" onClick={open('coach')}>
            Coach
          </Button>
          <div class="switches">
            <Button icon="share" onClick={open('share')}>
              Share
            </Button>
            {!leavingRoom && (
              <Button
                icon="ghost"
                onClick={() =>
                  push({ name: 'race', record, own, link: route.link, seat: soleHumanOf(record) ?? 0 })
                }
              >
                Race
              </Button>
            )}
            <Button icon="eye" pressed={session.showsKeys.value} onClick={() => session.toggleKeys()}>
              Next keys
            </Button>
          </div>
          <SeedButton seed={record.settings.seed} />
          {record.aids.length > 0 && <p class="caption">{describeAids(record.aids)}</p>}
        </div>
      </Arena>
      <PlaybackControls session={session}>
        <Timeline session={session} names={names} />
      </PlaybackControls>
      {!leavingRoom && <Address route={route} session={session} />}
      <aside class="panel coach-pane" aria-label="Coach" ref={pane}>
        <h2>{heading}</h2>
        {coach}
      </aside>
      {sheet === 'coach' && (
        <Dialog title={heading} class="wide" onBack={open(null)}>
          {coach}
          <Button first onClick={open(null)}>
            To the replay
          </Button>
        </Dialog>
      )}
      {sheet === 'share' && <ViewerShareDialog {...{ session, names, own }} onClose={open(null)} />}
      {sheet === 'leave-room' && (
        <Confirm
          title="Step out of this room?"
          action="Step out"
          onConfirm={open('take-over')}
          onClose={open(null)}
        >
          {leavingRoom}
        </Confirm>
      )}
      {sheet === 'take-over' && <TakeOverDialog session={session} players={players} onClose={open(null)} />}
      <FailureDialog session={session} />
    </main>
  );
}
