import type { ComponentChildren, JSX } from 'preact';
import { findBot, LEVELS } from '../../../core/ai/roster';
import { parseBot } from '../../../core/match/settings';
import type { Seat } from '../../../core/rules/events';
import { outsideBots } from '../../platform/outside-bots/roster';
import { BOT_NAMES, describeBot } from '../../ui/bot-fields';
import { Button } from '../../ui/button';
import { Face } from '../../ui/face';
import { Icon } from '../../ui/icon';
import { adapting, draft, opponentSeat, seatEvenOpponent, seatPlayer } from './draft';
import { chanceText } from './odds';

const EVEN_TITLE = 'Even opponent';

interface PortraitProps {
  label: string;
  caption: string;
  chance: string | null;
  pressed: boolean;
  onClick(): void;
  children: ComponentChildren;
}

function Portrait({ label, caption, chance, children, ...button }: PortraitProps): JSX.Element {
  return (
    <Button label={chance === null ? label : `${label}. Your chance in a round: ${chance}`} {...button}>
      {children}
      <span>{caption}</span>
      {chance !== null && <span class="chance">You: {chance}</span>}
    </Button>
  );
}

/** A button for each bot that can take the seat. Picking one also sets that bot's own step delay and pause. */
export function OpponentPicker({ seat }: { seat: Seat }): JSX.Element {
  const seated = draft.value.players[seat];
  return (
    <fieldset class="card picker button-grid" aria-label="Opponent">
      {opponentSeat.value !== null && (
        <Portrait
          label={EVEN_TITLE}
          caption={EVEN_TITLE}
          chance={null}
          pressed={adapting.value}
          onClick={seatEvenOpponent}
        >
          <span class="face even-face">
            <Icon name="scales" />
          </span>
        </Portrait>
      )}
      {[...outsideBots.value, ...BOT_NAMES].map((name) => {
        const player = parseBot('Opponent', name, outsideBots.value);
        const profile = findBot(name);
        const level = LEVELS.findIndex((each) => each.name === name) + 1;
        return (
          <Portrait
            key={name}
            label={describeBot(name)}
            caption={level > 0 ? `${level}. ${profile?.title}` : describeBot(name)}
            chance={chanceText(player)}
            pressed={!adapting.value && seated.kind === 'bot' && seated.name === name}
            onClick={() => seatPlayer(seat, player)}
          >
            <Face player={player} />
          </Portrait>
        );
      })}
    </fieldset>
  );
}
