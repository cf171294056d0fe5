import type { ComponentChildren, JSX } from 'preact';
import { describeGoal } from '../../../core/ai/plan';
import { HINT_STAGES, type HintStage } from '../../../core/exercise/hint';
import { preferences, toggleThinking } from '../../platform/storage/preferences';
import { SeedButton } from '../../ui/arena/scoreboard';
import { PaceFields } from '../../ui/bot-fields';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/fields';
import { MuteButton, preference } from '../../ui/preference-fields';
import type { Hints } from './hints';
import type { MatchSession } from './match-session';
import type { HintKind } from './seat-hints';
import './tools.css';

export function PaceSliders({ session }: { session: MatchSession }): JSX.Element {
  const { tunable, names, flow, match } = session;
  return (
    <>
      {tunable.map((seat) => {
        const player = session.state.value.players[seat];
        return (
          player.kind === 'bot' && (
            <PaceFields
              key={seat}
              whose={tunable.length > 1 ? names[seat] : undefined}
              value={player}
              rules={match.settings}
              onChange={(pace) => flow.setPace(seat, pace)}
            />
          )
        );
      })}
      {session.state.value.adapting && (
        <p class="caption adapting">Adapts to you between rounds, until you set it.</p>
      )}
    </>
  );
}

const HINT_NAMES: Record<HintStage, string> = {
  off: 'Off',
  colour: 'Colour',
  marbles: 'Marbles',
  key: 'Next key',
};
const HINT_NOTES: Record<HintStage, string> = {
  off: '',
  colour: 'Match the ringed colour. Press Hints for more.',
  marbles: 'Line up the 1s. Press Hints for the key.',
  key: 'Follow the arrow. Press Hints to stop.',
};

export const HintStageChoice = ({ hints }: { hints: Hints }): JSX.Element => (
  <Choice<HintStage>
    label="Hints"
    options={HINT_STAGES}
    describe={(stage) => HINT_NAMES[stage]}
    value={hints.stage.value}
    onChange={(stage) => hints.setStage(stage)}
  />
);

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

/** Takes the place of the sliders on a phone. It opens the pause menu, which has them at its top. */
function DelayButton({ session }: { session: MatchSession }): JSX.Element | null {
  const opponent = session.state.value.players[session.tunable[0]];
  if (session.humans.length === 0 || opponent?.kind !== 'bot') return null;
  return (
    <Button class="delay" icon="sliders" onClick={session.openMenu}>
      Delay {opponent.stepMs} ms
    </Button>
  );
}

/** The tools that a phone has only in its pause menu. */
function Switches({ session }: { session: MatchSession }): JSX.Element {
  const { hints } = session;
  const hinting = hints?.on.value ?? false;
  return (
    <div class="also-in-menu">
      <SeedButton seed={session.match.settings.seed} />
      <div class="switches">
        {hints && (
          <Button icon="hint" pressed={hinting} onClick={() => hints.nextStage()}>
            Hints
          </Button>
        )}
        {session.flow.bots.length > 0 && (
          <Button icon="eye" pressed={preferences.value.showThinking} onClick={toggleThinking}>
            Thinking
          </Button>
        )}
        <MuteButton />
      </div>
      {hinting && <HintGoal />}
      {hints && hinting && !hints.stumped && <p class="caption">{HINT_NOTES[hints.stage.value]}</p>}
    </div>
  );
}

/** The controls between the boards. */
export function Tools({
  session,
  children,
}: {
  session: MatchSession;
  children: ComponentChildren;
}): JSX.Element {
  const { hints } = session;
  return (
    <div class="panel tools">
      {children}
      {session.tunable.length > 0 && (
        <div class="delays">
          <PaceSliders session={session} />
        </div>
      )}
      <DelayButton session={session} />
      <Switches session={session} />
      {hints?.on.value && hints.stumped && <p class="caption">No hint for this board</p>}
    </div>
  );
}
