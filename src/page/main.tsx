// These sheets hold what every screen uses. They come first, so that a component's own sheet can override them.
import './base.css';
import './ui/layout.css';
import './ui/controls.css';
import './forced-colours.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app';
import { playJingle } from './platform/audio/sounds';
import { wakeAudio } from './platform/audio/speakers';
import { guardDoubleClicks } from './platform/input/double-click';
import { startGamepads } from './platform/input/gamepad';
import { startKeyboard } from './platform/input/keyboard';
import { startMenuControls } from './platform/input/menu-controls';
import { acceptDroppedFiles, openAddress } from './platform/navigation/open';
import { followBrowserHistory } from './platform/navigation/route-stack';
import { guardAgainstUpdates, keepForOffline } from './platform/offline';
import { highContrast, reducedMotion } from './platform/storage/appearance';
import { loadLogs } from './platform/storage/logs';
import { recoverStashes } from './platform/storage/save';
import { surviveTranslation } from './platform/translation';
import { keepUnitsWithNumbers } from './platform/units';
import { loadStage } from './scene/load';
import { exposeSnapshot } from './ui/arena/snapshot';

/**
 * Caching the game for offline use waits this long, so that it does not compete with the first match for the network.
 */
const OFFLINE_AFTER_MS = 3000;

effect(() => {
  document.documentElement.classList.toggle('reduced-motion', reducedMotion.value);
  document.documentElement.classList.toggle('high-contrast', highContrast.value);
});

startKeyboard();
startGamepads();
startMenuControls();
guardDoubleClicks();
keepUnitsWithNumbers();
surviveTranslation();
for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, wakeAudio);
addEventListener('gamepadconnected', wakeAudio);
addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.closest('button:not(.rotate)')) playJingle('click');
});

exposeSnapshot();
acceptDroppedFiles();
followBrowserHistory(openAddress);

const root = document.getElementById('app') as HTMLElement;
void openAddress().then(() => {
  guardAgainstUpdates();
  root.replaceChildren();
  render(<App />, root);
});

void loadLogs();
void recoverStashes();

// A failure to load is reported by the match that needs the stage.
const stageLoaded = loadStage().catch(() => undefined);
// A page that came from the offline copy has nothing to download but an update, which a newer link may need at once.
const offlineAfterMs = navigator.serviceWorker?.controller ? 0 : OFFLINE_AFTER_MS;
if (import.meta.env.PROD) void stageLoaded.then(() => setTimeout(keepForOffline, offlineAfterMs));
