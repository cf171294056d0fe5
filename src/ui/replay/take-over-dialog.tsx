import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findBot } from '../../ai/roster';
import { type Bot, bot, HUMAN, type Players } from '../../match/settings';
import { formatTicks } from '../../play/names';
import type { Viewer } from '../../play/viewer';
import { SEATS, type Seat } from '../../rules/events';
import { isSolo } from '../../rules/goal';
import { BotSelect, PauseSlider, StepSlider } from '../components/bot-fields';
import { Button } from '../components/button';
import { Choice } from '../components/fields';
import { Dialog } from '../components/screen';
import { play } from '../navigation';

interface Props {
  viewer: Viewer;
  players: Players;
  onClose(): void;
}

export function TakeOverDialog({ viewer, players, onClose }: Props): JSX.Element {
  const { record } = viewer;
  const [seat, setSeat] = useState<Seat>(SEATS.find((each) => players[each].kind === 'human') ?? 0);
  // An outside bot cannot run in the page.
  const builtIn = players.findLast(
    (player): player is Bot => player.kind === 'bot' && findBot(player.name) !== undefined,
  );
  const [opponent, setOpponent] = useState(builtIn ?? bot('level3'));
  const moment = { roundIndex: viewer.roundIndex.peek(), tick: viewer.tick.peek() };
  const start = (): void =>
    play({
      settings: record.settings,
      takeOver: { record, moment, players: seat === 0 ? [HUMAN, opponent] : [opponent, HUMAN] },
    });
  return (
    <Dialog title={`Take over at ${formatTicks(moment.tick)}`}>
      {!isSolo(record.settings.goal) && (
        <>
          <Choice
            label="Your seat"
            options={SEATS}
            describe={(each) => (each === 0 ? 'Left' : 'Right')}
            value={seat}
            onChange={setSeat}
          />
          <BotSelect label="Against" value={opponent} onChange={setOpponent} />
          <StepSlider
            label="Step delay"
            value={opponent.stepMs}
            onChange={(stepMs) => setOpponent({ ...opponent, stepMs })}
          />
          <PauseSlider
            label="Thinking pause"
            value={opponent.pauseMs}
            onChange={(pauseMs) => setOpponent({ ...opponent, pauseMs })}
          />
        </>
      )}
      <div class="row">
        <Button class="primary" icon="play" first onClick={start}>
          Play on
        </Button>
        <Button back onClick={onClose}>
          Cancel
        </Button>
      </div>
    </Dialog>
  );
}
