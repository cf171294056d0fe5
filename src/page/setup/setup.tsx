import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isAddressable } from '../../core/address/address';
import { findBot, LEVELS } from '../../core/ai/roster';
import { describeTuning } from '../../core/ai/tuning';
import { bot, countCharacters, MAX_SEED_LENGTH, type Player, tidySeed } from '../../core/match/settings';
import { dailySeed } from '../../core/progress/daily';
import { SEATS, type Seat } from '../../core/rules/events';
import { describeBot, PauseSlider, PlayerSelect, StepSlider } from '../components/bot-fields';
import { Button } from '../components/button';
import { ControlsLegend } from '../components/controls-legend';
import { Face, isSecondPerson } from '../components/face';
import { TextField, Toggle } from '../components/fields';
import { More } from '../components/more';
import { preference } from '../components/preference-fields';
import { RuleFields } from '../components/rule-fields';
import { Card, Screen } from '../components/screen';
import { TuningFields } from '../components/tuning-fields';
import { findOutsideBots, isOutside } from '../outside/roster';
import { utcDate } from '../shell/calendar';
import { go, play } from '../shell/navigation';
import { copyChallengeLink } from '../shell/share';
import { preferences } from '../storage/preferences';
import { chooseSeed, draft, drawSeed, edit, opponentSeat, seatPlayer, spendSeed } from './draft';
import { chanceText, Odds, standing } from './odds';

function Ladder(): JSX.Element {
  const { players } = draft.value;
  const seat = opponentSeat.value ?? 1;
  const opponent = players[seat];
  return (
    <Card class="ladder">
      {LEVELS.map(({ name, title }, index) => {
        const chance = chanceText(bot(name));
        return (
          <Button
            key={name}
            label={
              chance === null ? describeBot(name) : `${describeBot(name)}. Your chance in a round: ${chance}`
            }
            pressed={opponent.kind === 'bot' && opponent.name === name}
            onClick={() => seatPlayer(seat, bot(name))}
          >
            <Face player={bot(name)} />
            <span>
              {index + 1}. {title}
            </span>
            {chance !== null && <span class="chance">You: {chance}</span>}
          </Button>
        );
      })}
    </Card>
  );
}

function SeatCard({ seat }: { seat: Seat }): JSX.Element {
  const { players } = draft.value;
  const player = players[seat];
  const change = (next: Player): void => seatPlayer(seat, next);
  const shared = players.every(({ kind }) => kind === 'human');
  return (
    <Card>
      <div class="row tight seat-choice">
        <Face player={player} second={isSecondPerson(players, seat)} />
        <PlayerSelect label={seat === 0 ? 'Left seat' : 'Right seat'} value={player} onChange={change} />
      </div>
      {player.kind === 'human' ? (
        <ControlsLegend set={shared ? (['left', 'right'] as const)[seat] : 'solo'} />
      ) : (
        <>
          <p class="caption">{findBot(player.name)?.style ?? 'Your own bot, which the command runs.'}</p>
          <StepSlider label="Step delay" value={player} onChange={change} mark={standing.value?.evenMs} />
          <Odds opponent={player} />
          <PauseSlider label="Thinking pause" value={player} onChange={change} />
          <More changes={describeTuning(player)}>
            <TuningFields value={player} onChange={change} />
          </More>
          {!isOutside(player) && (
            <Button icon="chart" onClick={() => go({ name: 'experiments', seat })}>
              Experiments
            </Button>
          )}
        </>
      )}
      {player.kind === 'human' && !shared && (
        <Toggle
          label="Adapt to me"
          note="Your even opponent, as in Play. Its delay moves between rounds, never within one."
          {...preference('adapt')}
        />
      )}
    </Card>
  );
}

function seedProblem(seed: string): string | null {
  const length = countCharacters(seed);
  return length > MAX_SEED_LENGTH
    ? `This seed has ${length} characters; the most is ${MAX_SEED_LENGTH}.`
    : null;
}

export function SetupScreen(): JSX.Element {
  const settings = draft.value;
  useLayoutEffect(() => void findOutsideBots(), []);
  /** The seed as it is being typed, with the space that the next word needs. */
  const [typed, setTyped] = useState<string | null>(null);
  const problem = seedProblem(tidySeed(typed ?? ''));
  const type = (text: string): void => {
    setTyped(text);
    const seed = tidySeed(text);
    if (seedProblem(seed) === null) chooseSeed(seed);
  };
  const replacingSeed = (replace: () => void) => (): void => {
    setTyped(null);
    replace();
  };
  const start = (): void => {
    play({ kind: 'fresh', settings, adapt: preferences.value.adapt });
    spendSeed();
  };
  const startButton = (
    <Button class="primary" icon="play" first disabled={problem !== null} onClick={start}>
      Start
    </Button>
  );
  return (
    <Screen title="Match set-up" actions={startButton}>
      <Ladder />
      <div class="columns three">
        {SEATS.map((seat) => (
          <SeatCard key={seat} seat={seat} />
        ))}
        <Card>
          <TextField
            label="Seed"
            value={typed ?? settings.seed}
            problem={problem}
            onChange={type}
            onLeave={() => problem ?? setTyped(null)}
          >
            <Button icon="dice" label="New seed" onClick={replacingSeed(drawSeed)} />
            <Button
              icon="calendar"
              label="Today’s seed"
              onClick={replacingSeed(() => chooseSeed(dailySeed(utcDate())))}
            />
          </TextField>
          <RuleFields
            value={{ ...settings, specials: [...settings.specials[0]] }}
            onChange={({ specials, ...rest }) => edit(specials ? { specials: [specials, specials] } : rest)}
          />
          {isAddressable(settings) && (
            <Button icon="link" disabled={problem !== null} onClick={() => copyChallengeLink(settings)}>
              Copy challenge link
            </Button>
          )}
        </Card>
      </div>
    </Screen>
  );
}
