import type { JSX } from 'preact';
import { describeGoal } from '../../core/ai/plan';
import type { Bot } from '../../core/match/settings';
import { SeedButton } from '../arena/scoreboard';
import { StepSlider } from '../components/bot-fields';
import { Button } from '../components/button';
import { Kbd } from '../components/controls-legend';
import { Choice } from '../components/fields';
import { MuteButton, preference } from '../components/preference-fields';
import { preferences } from '../storage/preferences';
import type { HintKind } from './hinter';
import type { Session } from './session';

export function StepSliders({ session }: { session: Session }): JSX.Element {
  const { tunable, names } = session;
  return (
    <>
      {tunable.map((seat) => {
        const player = session.state.value.players[seat];
        const label = tunable.length > 1 ? `Step delay, ${names[seat]}` : 'Step delay';
        const change = ({ stepMs }: Bot): void => session.flow.setStep(seat, stepMs);
        return (
          player.kind === 'bot' && <StepSlider key={seat} label={label} value={player} onChange={change} />
        );
      })}
      {session.state.value.adapting && (
        <p class="caption adapting">Adapts to you between rounds, until you set it.</p>
      )}
    </>
  );
}

export function HintGoal(): JSX.Element {
  return (
    <Choice<HintKind>
      label="Hints lead to"
      options={[3, 5, 'best']}
      describe={(goal) => (goal === 'best' ? 'Best move' : describeGoal(goal))}
      {...preference('hintGoal')}
    />
  );
}

/** The controls between the boards. */
export function Tools({ session }: { session: Session }): JSX.Element {
  const { showThinking } = preferences.value;
  const hinting = session.hints.on.value;
  return (
    <div class="panel tools">
      <StepSliders session={session} />
      {session.tunable.length > 0 && (
        <p class="caption for-keys nudge">
          <Kbd slot="command.faster" /> faster <Kbd slot="command.slower" /> slower
        </p>
      )}
      <SeedButton seed={session.match.settings.seed} />
      <div class="row tight switches">
        {session.humans.length > 0 && (
          <Button icon="hint" label="Hints" pressed={hinting} onClick={() => session.run('hint')} />
        )}
        {session.flow.bots.length > 0 && (
          <Button
            icon="eye"
            label="Show thinking"
            pressed={showThinking}
            onClick={() => session.run('thinking')}
          />
        )}
        <MuteButton />
      </div>
      {hinting && <HintGoal />}
      {hinting && session.hints.stumped && <p class="caption">No route in reach</p>}
    </div>
  );
}
