import type { ComponentChildren, JSX } from 'preact';
import { keySetOf } from '../../platform/input/seat-controls';
import { preferences } from '../../platform/storage/preferences';
import { SeedButton } from '../../ui/arena/scoreboard';
import { Button } from '../../ui/button';
import { ControlsLegend, Kbd } from '../../ui/controls-legend';
import { Dialog } from '../../ui/dialog';
import { Toggle } from '../../ui/fields';
import { preference, SoundSwitches, VolumeSliders } from '../../ui/preference-fields';
import { SpecialNotes } from '../../ui/specials';
import type { MatchSession } from './match-session';
import { HintGoal, HintStageChoice, PaceSliders } from './tools';
import './match-menu.css';

interface Props {
  session: MatchSession;
  title?: string;
  /** A line under the title that says how the match stands. */
  status?: string;
  resumeText?: string;
  /** What the browser's Back does, if it should do more than close the menu. */
  onBrowserBack?(): void;
  /** The buttons for leaving the match. */
  children: ComponentChildren;
  /** Fields that go under the volumes. */
  extras?: ComponentChildren;
}

/** The pause menu of every match, local or online. */
export function MatchMenu(props: Props): JSX.Element {
  const { session, title = 'Paused', status, resumeText = 'Resume', onBrowserBack, children, extras } = props;
  const { flow, humans, hints, closeMenu } = session;
  const { settings } = session.match;
  return (
    <Dialog title={title} class="wide match-menu" onBack={closeMenu} onBrowserBack={onBrowserBack}>
      {status && <p class="match-status">{status}</p>}
      <div class="columns">
        <div class="stack">
          <Button class="primary large" icon="play" first onClick={closeMenu}>
            {resumeText}
          </Button>
          <PaceSliders session={session} />
          {session.tunable.length > 0 && (
            <p class="caption">
              A longer delay between its keys makes a bot easier.{' '}
              <span class="for-keys">
                <Kbd slot="command.faster" /> faster <Kbd slot="command.slower" /> slower
              </span>
            </p>
          )}
          <div class="row">{children}</div>
          <SeedButton seed={settings.seed} />
          {session.transport.isLocal && (
            <p class="caption for-keys">
              <Kbd slot="command.hint" /> hints <Kbd slot="command.thinking" /> thinking{' '}
              <Kbd slot="command.mute" /> mute
            </p>
          )}
        </div>
        <div class="stack">
          {hints && <HintStageChoice hints={hints} />}
          {hints?.on.value && <HintGoal />}
          <div class="row toggles">
            {flow.bots.length > 0 && <Toggle label="Show thinking" {...preference('showThinking')} />}
            <SoundSwitches />
          </div>
          <VolumeSliders />
          {extras}
        </div>
      </div>
      {flow.bots.length > 0 && preferences.value.showThinking && (
        <p class="caption">
          Nodes are the boards that the bot looked at. g counts its keys so far, h is its guess at the keys to
          come, and f is their sum.
        </p>
      )}
      {humans.map((seat) => (
        <ControlsLegend key={seat} set={keySetOf(humans, seat)} />
      ))}
      <SpecialNotes held={settings.specials.flat()} />
    </Dialog>
  );
}
