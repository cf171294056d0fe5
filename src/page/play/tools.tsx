import type { JSX } from 'preact';
import { describeGoal } from '../../core/ai/plan';
import type { Bot } from '../../core/match/settings';
import { SeedButton } from '../arena/scoreboard';
import { StepSlider } from '../components/bot-fields';
import { Button } from '../components/button';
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

/** On a touch screen a slider here would lie beside the drag area, so this pauses and leads to the one there. */
function DelayButton({ session }: { session: Session }): JSX.Element | null {
  const opponent = session.state.value.players[session.tunable[0]];
  if (session.humans.length === 0 || opponent?.kind !== 'bot') return null;
  return (
    <Button class="quiet for-touch delay" icon="sliders" onClick={() => session.flow.setPaused(true)}>
      Delay {opponent.stepMs} ms
    </Button>
  );
}

/** The controls between the boards. */
export function Tools({ session }: { session: Session }): JSX.Element {
  const { showThinking } = preferences.value;
  const hinting = session.hints.on.value;
  return (
    <div class="panel tools">
      {session.tunable.length > 0 && (
        <div class={`delays ${session.humans.length > 0 ? 'for-keys' : ''}`}>
          <StepSliders session={session} />
        </div>
      )}
      <DelayButton session={session} />
      <SeedButton seed={session.match.settings.seed} />
      <div class="switches">
        {session.humans.length > 0 && (
          <Button icon="hint" pressed={hinting} onClick={() => session.run('hint')}>
            Hints
          </Button>
        )}
        {session.flow.bots.length > 0 && (
          <Button icon="eye" pressed={showThinking} onClick={() => session.run('thinking')}>
            Thinking
          </Button>
        )}
        <MuteButton />
      </div>
      {hinting && <HintGoal />}
      {hinting && session.hints.stumped && <p class="caption">No route in reach</p>}
    </div>
  );
}
