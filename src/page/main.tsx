import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app';
import { exposeSnapshot } from './arena/snapshot';
import { loadStage } from './arena/staging';
import { playJingle } from './audio/sounds';
import { wakeAudio } from './audio/synth';
import { guardDoubleClicks } from './input/double-click';
import { startGamepads } from './input/gamepad';
import { startKeyboard } from './input/keyboard';
import { startMenuControls } from './input/menu-controls';
import { keepForOffline } from './shell/offline';
import { acceptDroppedFiles, followHistory, openAddress } from './shell/open';
import { surviveTranslation } from './shell/translation';
import { highContrast, reducedMotion } from './storage/appearance';
import { catchUp } from './storage/catch-up';
import { progress } from './storage/progress';
import { recoverStashes } from './storage/save';
import './styles/base.css';
import './styles/layout.css';
import './styles/controls.css';
import './styles/diagram.css';
import './styles/title.css';
import './styles/screens.css';
import './styles/arena.css';
import './styles/overlays.css';
import './styles/result.css';
import './styles/panels.css';
import './styles/panels-small.css';
import './styles/replay.css';
import './styles/standing.css';
import './styles/forced-colours.css';

/** The offline copy waits, so that it never competes with the first match for the network. */
const OFFLINE_AFTER_MS = 3000;

effect(() => {
  document.documentElement.classList.toggle('reduced-motion', reducedMotion.value);
  document.documentElement.classList.toggle('high-contrast', highContrast.value);
});

startKeyboard();
startGamepads();
startMenuControls();
guardDoubleClicks();
surviveTranslation();
for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, wakeAudio);
addEventListener('gamepadconnected', wakeAudio);
addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.closest('button:not(.rotate)')) playJingle('click');
});

exposeSnapshot();
acceptDroppedFiles();
addEventListener('popstate', followHistory);

const root = document.getElementById('app') as HTMLElement;
void openAddress().then(() => {
  root.replaceChildren();
  render(<App />, root);
});

void recoverStashes();
if (progress.peek().rounds.length === 0) void catchUp();
// A failure to load is reported by the match that needs the stage.
loadStage().then(
  () => import.meta.env.PROD && setTimeout(keepForOffline, OFFLINE_AFTER_MS),
  () => undefined,
);
