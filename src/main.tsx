import { effect } from '@preact/signals';
import { render } from 'preact';
import { playJingle } from './audio/sounds';
import { wakeAudio } from './audio/synth';
import { startGamepads } from './input/gamepad';
import { startKeyboard } from './input/keyboard';
import { startMenuControls } from './input/menu-controls';
import { keepForOffline } from './offline';
import { exposeSnapshot } from './play/snapshot';
import { highContrast, reducedMotion } from './storage/appearance';
import { recoverStashes } from './storage/stash';
import { App } from './ui/app';
import { loadStage } from './ui/arena/arena';
import { acceptDroppedReplays, followHistory, openAddress } from './ui/open';
import './ui/styles/base.css';
import './ui/styles/layout.css';
import './ui/styles/controls.css';
import './ui/styles/diagram.css';
import './ui/styles/title.css';
import './ui/styles/screens.css';
import './ui/styles/arena.css';
import './ui/styles/overlays.css';
import './ui/styles/panels.css';
import './ui/styles/panels-small.css';
import './ui/styles/replay.css';

/** The offline copy waits, so that it never competes with the first match for the network. */
const OFFLINE_AFTER_MS = 3000;

effect(() => {
  document.documentElement.classList.toggle('reduced-motion', reducedMotion.value);
  document.documentElement.classList.toggle('high-contrast', highContrast.value);
});

startKeyboard();
startGamepads();
startMenuControls();
for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, wakeAudio);
addEventListener('gamepadconnected', wakeAudio);
addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.closest('button:not(.rotate)')) playJingle('click');
});

exposeSnapshot();
acceptDroppedReplays();
addEventListener('popstate', followHistory);
openAddress();

const root = document.getElementById('app') as HTMLElement;
root.replaceChildren();
render(<App />, root);

void recoverStashes();
// A failure to load is reported by the match that needs the stage.
loadStage().then(
  () => import.meta.env.PROD && setTimeout(keepForOffline, OFFLINE_AFTER_MS),
  () => undefined,
);
