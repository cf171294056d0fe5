import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { formatTicks } from '../../../core/match/names';
import { type Bot, bot, HUMAN, type Players } from '../../../core/match/settings';
import { SEATS, type Seat } from '../../../core/rules/events';
import { isSolo } from '../../../core/rules/goal';
import { TICKS_PER_SECOND } from '../../../core/rules/timing';
import { push } from '../../platform/navigation/route-stack';
import { canPlay, findOutsideBots, outsideBots } from '../../platform/outside-bots/roster';
import { BOT_NAMES, BotSelect, PaceFields } from '../../ui/bot-fields';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Choice, Slider } from '../../ui/fields';
import type { ReplaySession } from './replay-session';

/** There is nothing left to play at the very end of a round, so from there the dialog goes back this far. */
const RESCUE_TICKS = 20 * TICKS_PER_SECOND;

interface Props {
  session: ReplaySession;
  players: Players;
  onClose(): void;
}

export function TakeOverDialog({ session, players, onClose }: Props): JSX.Element {
  const { record } = session;
  const [seat, setSeat] = useState<Seat>(SEATS.find((each) => players[each].kind === 'human') ?? 0);
  useLayoutEffect(() => void findOutsideBots(), []);
  const [picked, setOpponent] = useState<Bot | null>(null);
  const recorded = players.findLast((player): player is Bot => player.kind === 'bot' && canPlay(player));
  const opponent = picked ?? recorded ?? bot('level3');
  const moment = { roundIndex: session.roundIndex.peek(), tick: session.tick.value };
  const { ticks, over } = record.rounds[moment.roundIndex];
  useLayoutEffect(() => session.seek(over && moment.tick === ticks ? ticks - RESCUE_TICKS : moment.tick), []);
  const isVersus = !isSolo(record.settings.goal);
  const seated: Players = seat === 0 ? [HUMAN, opponent] : [opponent, HUMAN];
  const start = (): void =>
    push({ name: 'play', request: { kind: 'branched', record, ...moment, players: seated } });
  return (
    <Dialog title="Take over" class={isVersus ? 'wide' : ''} onBack={onClose}>
      <Slider
        label="From"
        range={{ min: 0, max: Math.max(1, ticks) }}
        stride={TICKS_PER_SECOND}
        value={moment.tick}
        text={formatTicks(moment.tick)}
        onChange={(tick) => session.seek(tick)}
      />
      {isVersus && (
        <div class="columns">
          <Choice
            label="Your seat"
            options={SEATS}
            describe={(each) => (each === 0 ? 'Left' : 'Right')}
            value={seat}
            onChange={setSeat}
          />
          <BotSelect
            label="Against"
            names={[...outsideBots.value, ...BOT_NAMES]}
            ruleset={record.settings.ruleset}
            value={opponent}
            onChange={setOpponent}
          />
          <PaceFields value={opponent} rules={record.settings} onChange={setOpponent} />
        </div>
      )}
      <div class="row">
        <Button class="primary" icon="play" first onClick={start}>
          Play on
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Dialog>
  );
}
