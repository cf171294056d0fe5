import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeAids, seatNames } from '../../core/match/names';
import { playersAt, scoreOf } from '../../core/match/record';
import type { Seat } from '../../core/rules/events';
import { activeSeats } from '../../core/rules/round';
import { Arena } from '../arena/arena';
import { FailureDialog } from '../arena/failure';
import { Scoreboard, SeedButton } from '../arena/scoreboard';
import { SeatPanel } from '../arena/seat-panel';
import { Button } from '../components/button';
import { KeyCaps } from '../components/marble';
import { Dialog, useFirstFocus } from '../components/screen';
import { go, play, type RouteTo } from '../shell/navigation';
import { Review } from './review';
import { ShareDialog } from './share-dialog';
import { TakeOverDialog } from './take-over-dialog';
import { Transport } from './transport';
import { Viewer } from './viewer';

type Sheet = 'review' | 'share' | 'take-over' | null;

function KeysToCome({ viewer, seat }: { viewer: Viewer; seat: Seat }): JSX.Element | null {
  if (!viewer.showsKeys.value || viewer.readout.value.result !== null) return null;
  return (
    <div class="panel thinking">
      <span class="caption">Recorded keys to come</span>
      <KeyCaps keys={viewer.keysToCome(seat)} />
    </div>
  );
}

export function ReplayScreen({ route }: { route: RouteTo<'replay'> }): JSX.Element {
  const { record, rematch } = route;
  const [viewer] = useState(() => new Viewer(record));
  const [sheet, setSheet] = useState<Sheet>(null);
  const roundIndex = viewer.roundIndex.value;
  // Seat by seat, so that the screen renders again only when a player changes, and not at every tick.
  const seated = useComputed(() => playersAt(record, viewer.roundIndex.value, viewer.tick.value));
  const players = [
    useComputed(() => seated.value[0]).value,
    useComputed(() => seated.value[1]).value,
  ] as const;
  const over = useComputed(() => viewer.readout.value.result !== null).value;
  const names = seatNames(players, 'Player');
  const open = (next: Sheet) => (): void => {
    if (next !== null) viewer.playing.value = false;
    setSheet(next);
  };

  return (
    <main class="stage-screen replay" ref={useFirstFocus<HTMLElement>('Replay')}>
      <h1 class="visually-hidden">Replay of {names.join(' against ')}</h1>
      <Arena show={viewer}>
        {activeSeats(record.settings.goal).map((seat) => {
          const player = players[seat];
          return (
            <SeatPanel key={seat} show={viewer} seat={seat} name={names[seat]} player={player}>
              <p class="panel caption pace">
                {player.kind === 'bot'
                  ? `${player.stepMs} ms a key`
                  : record.devices[seat].join(', ') || 'no keys'}
              </p>
              <KeysToCome viewer={viewer} seat={seat} />
            </SeatPanel>
          );
        })}
        <Scoreboard
          show={viewer}
          settings={record.settings}
          roundNumber={roundIndex + 1}
          score={scoreOf(record.rounds.slice(0, roundIndex + Number(over)))}
        >
          <Button icon="close" label="Back" back onClick={() => go(route.back ?? { name: 'title' })} />
        </Scoreboard>
        <div class="panel tools">
          <Button class="primary" onClick={open('take-over')}>
            Take over
          </Button>
          {rematch && <Button onClick={() => play(rematch)}>Rematch</Button>}
          <Button class="opens-review" onClick={open('review')}>
            Review
          </Button>
          <div class="row tight switches">
            <Button icon="link" label="Share" onClick={open('share')} />
            <Button
              icon="eye"
              label="Show keys to come"
              pressed={viewer.showsKeys.value}
              onClick={() => viewer.toggleKeys()}
            />
          </div>
          <SeedButton seed={record.settings.seed} />
          {record.aids.length > 0 && <p class="caption">{describeAids(record.aids)}</p>}
        </div>
      </Arena>
      <Transport viewer={viewer} names={names} />
      <aside class="panel review-pane" aria-label="Review">
        <h2>Review</h2>
        <Review viewer={viewer} names={names} />
      </aside>
      {sheet === 'review' && (
        <Dialog title="Review" class="review-dialog">
          <Button back first onClick={open(null)}>
            Back to the replay
          </Button>
          <Review viewer={viewer} names={names} onPick={open(null)} />
        </Dialog>
      )}
      {sheet === 'share' && <ShareDialog viewer={viewer} names={names} route={route} onClose={open(null)} />}
      {sheet === 'take-over' && <TakeOverDialog viewer={viewer} players={players} onClose={open(null)} />}
      <FailureDialog show={viewer} />
    </main>
  );
}
