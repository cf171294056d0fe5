import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { LEVELS } from '../../../core/ai/roster';
import { type Bot, bot, parseBot, playerTitle } from '../../../core/match/settings';
import type { Seat } from '../../../core/rules/events';
import { outsideBots } from '../../platform/outside-bots/roster';
import { describeBot, PLAIN_NAMES } from '../../ui/bot-fields';
import { Button } from '../../ui/button';
import { Face } from '../../ui/face';
import { Icon } from '../../ui/icon';
import { adapting, draft, even, opponentSeat, seatEvenOpponent, seatPlayer } from './draft';
import { chanceText } from './odds';

export const EVEN_TITLE = 'Even opponent';
const CUSTOM_TITLE = 'Custom bot';

export const isCustom = ({ name }: Bot): boolean => PLAIN_NAMES.includes(name);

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

/**
 * A button for each opponent that can take the seat. Picking one also sets its own pace. The button that is pressed shows
 * the chance against the bot as it has been tuned, so that one name never has two chances on the screen.
 */
export function OpponentPicker({ seat }: { seat: Seat }): JSX.Element {
  const { players, ruleset } = draft.value;
  const seated = players[seat];
  const chosen = !adapting.value && seated.kind === 'bot' ? seated : null;
  // A look at another opponent must not cost the custom bot its formula.
  const lastCustom = useRef(bot('paper'));
  if (chosen !== null && isCustom(chosen)) lastCustom.current = chosen;
  const custom = lastCustom.current;
  const named = [...LEVELS.map(({ name }) => name), ...outsideBots.value];
  return (
    <fieldset class="card picker button-grid" aria-label="Opponent">
      {opponentSeat.value !== null && (
        <Portrait
          label={EVEN_TITLE}
          caption={EVEN_TITLE}
          chance={chanceText(even.value)}
          pressed={adapting.value}
          onClick={seatEvenOpponent}
        >
          <span class="face even-face">
            <Icon name="scales" />
          </span>
        </Portrait>
      )}
      {named.map((name, index) => {
        const player = parseBot('Opponent', name, ruleset, outsideBots.value);
        const pressed = chosen?.name === name;
        return (
          <Portrait
            key={name}
            label={describeBot(name)}
            caption={index < LEVELS.length ? `${index + 1}. ${playerTitle(player)}` : name}
            chance={chanceText(pressed ? chosen : player)}
            pressed={pressed}
            onClick={() => seatPlayer(seat, player)}
          >
            <Face player={player} />
          </Portrait>
        );
      })}
      <Portrait
        label={CUSTOM_TITLE}
        caption={CUSTOM_TITLE}
        chance={chanceText(custom)}
        pressed={custom === chosen}
        onClick={() => seatPlayer(seat, custom)}
      >
        <Face player={custom} />
      </Portrait>
    </fieldset>
  );
}
