import type { JSX } from 'preact';
import { SeedButton } from '../arena/scoreboard';
import { StepSlider } from '../components/bot-fields';
import { Button } from '../components/button';
import { Kbd } from '../components/controls-legend';
import { Choice } from '../components/fields';
import { prefer, preferences } from '../storage/preferences';
import type { Session } from './session';

export function StepSliders({ session }: { session: Session }): JSX.Element {
  const { tunable, names } = session;
  return (
    <>
      {tunable.map((seat) => {
        const player = session.players.value[seat];
        const label = tunable.length > 1 ? `Step delay, ${names[seat]}` : 'Step delay';
        return (
          player.kind === 'bot' && (
            <StepSlider
              key={seat}
              label={label}
              value={player.stepMs}
              onChange={(ms) => session.setStep(seat, ms)}
            />
          )
        );
      })}
    </>
  );
}

export function HintGoal(): JSX.Element {
  return (
    <Choice<3 | 5>
      label="Hints lead to"
      options={[3, 5]}
      describe={(size) => (size === 3 ? 'Three' : 'Five')}
      value={preferences.value.hintGoal}
      onChange={(hintGoal) => prefer({ hintGoal })}
    />
  );
}

/** The controls between the boards. */
export function Tools({ session }: { session: Session }): JSX.Element {
  const { muted, showThinking } = preferences.value;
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
        {session.bots.length > 0 && (
          <Button
            icon="eye"
            label="Show thinking"
            pressed={showThinking}
            onClick={() => session.run('thinking')}
          />
        )}
        <Button
          icon={muted ? 'muted' : 'sound'}
          label="Mute"
          pressed={muted}
          onClick={() => session.run('mute')}
        />
      </div>
      {hinting && <HintGoal />}
      {hinting && session.hints.stumped && <p class="caption">No route in reach</p>}
    </div>
  );
}
