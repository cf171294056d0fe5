import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { findBot } from '../../../core/ai/roster';
import { describeTuning } from '../../../core/ai/tuning';
import { counted } from '../../../core/common/words';
import { isUnchanged } from '../../../core/match/pace';
import { type Bot, createSettings, type MatchSettings, playerTitle } from '../../../core/match/settings';
import { SEATS, type Seat } from '../../../core/rules/events';
import { keySetOf } from '../../platform/input/seat-controls';
import { push, replace } from '../../platform/navigation/route-stack';
import { findOutsideBots, isOutside } from '../../platform/outside-bots/roster';
import { BotSelect, PaceFields, PLAIN_NAMES } from '../../ui/bot-fields';
import { Button } from '../../ui/button';
import { ControlsLegend } from '../../ui/controls-legend';
import { Choice } from '../../ui/fields';
import { More } from '../../ui/more';
import { preference } from '../../ui/preference-fields';
import { RuleFields } from '../../ui/rule-fields';
import { RulesetChoice } from '../../ui/ruleset-choice';
import { Card, Screen } from '../../ui/screen';
import { TuningFields } from '../../ui/tuning-fields';
import {
  adapting,
  arrange,
  draft,
  edit,
  LINE_UPS,
  type LineUp,
  lineUp,
  opponentSeat,
  seatPlayer,
  spendSeed,
  tunedSeat,
} from './draft';
import { Odds, playerSkill } from './odds';
import { EVEN_TITLE, isCustom, OpponentPicker } from './opponent-picker';
import { SeedField, seedProblem } from './seed-field';
import './setup-screen.css';

const LINE_UP_NAMES: Record<LineUp, string> = {
  left: 'You left',
  right: 'You right',
  bots: 'Two bots',
  people: 'Two people',
};

function OpponentNote({ seat, opponent }: { seat: Seat; opponent: Bot }): JSX.Element {
  const { ruleset } = draft.value;
  const name = playerTitle(opponent);
  const style = findBot(opponent.name)?.style;
  if (adapting.value)
    return (
      <p>
        <strong>{EVEN_TITLE}.</strong> It adapts to you between rounds, until you set its pace.
      </p>
    );
  if (isCustom(opponent))
    return (
      <>
        <BotSelect
          label="It thinks like"
          names={PLAIN_NAMES}
          ruleset={ruleset}
          value={opponent}
          onChange={(next) => seatPlayer(seat, next)}
        />
        <p class="caption">{style}</p>
      </>
    );
  const changed = style !== undefined && opponentSeat.value !== null && !isUnchanged(opponent, ruleset);
  return (
    <p>
      <strong>{name}.</strong>{' '}
      {changed
        ? `You have changed this rival, so a win earns no rank. Pick ${name} again to undo that.`
        : (style ?? 'Your own bot, which the command runs.')}
    </p>
  );
}

function OpponentFields({ seat, opponent }: { seat: Seat; opponent: Bot }): JSX.Element {
  return (
    <>
      <PaceFields
        value={opponent}
        rules={draft.value}
        mark={playerSkill.value?.evenMs}
        onChange={(next) => seatPlayer(seat, next)}
      />
      <OpponentNote seat={seat} opponent={opponent} />
    </>
  );
}

/** Describes the settings under More that differ from the defaults. */
function changesIn({ seed, players, rows, wins, specials }: MatchSettings, seat: Seat): string[] {
  const usual = createSettings(seed, players);
  const player = players[seat];
  const changes = [
    lineUp.value !== 'left' && LINE_UP_NAMES[lineUp.value].toLowerCase(),
    ...(player.kind === 'bot' ? describeTuning(player) : []),
    rows !== usual.rows && counted(rows, 'row'),
    wins !== usual.wins && `first to ${wins}`,
    specials[0].length > 0 && 'special marbles',
  ];
  return changes.filter((change) => change !== false);
}

function MoreFields({ seat, onInvalid }: { seat: Seat; onInvalid(isInvalid: boolean): void }): JSX.Element {
  const settings = draft.value;
  const player = settings.players[seat];
  const tune = (next: Bot): void => seatPlayer(seat, next);
  return (
    <div class="columns">
      <div class="stack">
        <Choice
          label="Seats"
          options={LINE_UPS}
          describe={(each) => LINE_UP_NAMES[each]}
          value={lineUp.value}
          onChange={arrange}
        />
        {player.kind === 'bot' && <TuningFields value={player} onChange={tune} onInvalid={onInvalid} />}
      </div>
      <div class="stack">
        <RuleFields
          value={{ ...settings, specials: [...settings.specials[0]] }}
          onChange={({ specials, ...rest }) => edit(specials ? { specials: [specials, specials] } : rest)}
        />
        {player.kind === 'bot' && !isOutside(player) && (
          <Button icon="chart" onClick={() => push({ name: 'experiments', seat })}>
            Experiments
          </Button>
        )}
      </div>
    </div>
  );
}

export function SetupScreen(): JSX.Element {
  const settings = draft.value;
  useLayoutEffect(() => void findOutsideBots(), []);
  const [typed, setTyped] = useState<string | null>(null);
  const [isFormulaInvalid, setFormulaInvalid] = useState(false);
  const valid = seedProblem(typed) === null && !isFormulaInvalid;
  const seat = opponentSeat.value ?? (lineUp.value === 'bots' ? tunedSeat.value : 1);
  const player = settings.players[seat];
  const start = (): void => {
    replace({ name: 'play', request: { kind: 'fresh', settings, adapt: adapting.value } });
    spendSeed();
  };
  const tuneSeat = (next: Seat): void => {
    tunedSeat.value = next;
  };
  const startButton = (
    <Button class="primary" icon="play" first disabled={!valid} onClick={start}>
      Start
    </Button>
  );
  return (
    <Screen title="Match set-up" class="setup" actions={startButton}>
      {lineUp.value === 'bots' && (
        <Card>
          <Choice<Seat>
            label="The bot to choose and tune"
            options={SEATS}
            describe={(each) => `${each === 0 ? 'Left' : 'Right'}: ${playerTitle(settings.players[each])}`}
            value={seat}
            onChange={tuneSeat}
          />
        </Card>
      )}
      <OpponentPicker seat={seat} />
      <Card>
        <div class="columns">
          <div class="stack">
            {player.kind === 'bot' ? (
              <OpponentFields seat={seat} opponent={player} />
            ) : (
              SEATS.map((each) => <ControlsLegend key={each} set={keySetOf(SEATS, each)} />)
            )}
          </div>
          <div class="stack">
            <SeedField typed={typed} onType={setTyped} />
            <RulesetChoice {...preference('ruleset')} />
            {player.kind === 'bot' && <Odds opponent={player} />}
          </div>
        </div>
        <More changes={changesIn(settings, seat)}>
          <MoreFields seat={seat} onInvalid={setFormulaInvalid} />
        </More>
      </Card>
    </Screen>
  );
}
