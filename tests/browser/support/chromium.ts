import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** Ubuntu's `chromium` may be a stub that only asks for a snap. On Windows, `--version` would open a window. */
export const runs = (path) =>
  existsSync(path) && (process.platform === 'win32' || spawnSync(path, ['--version']).status === 0);

function look() {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [process.env.CHROMIUM_PATH, ...onPath, ...USUAL_PLACES, chromium.executablePath()].find(
    (path) => path && runs(path),
  );
}

function lookAfter(command) {
  spawnSync(command, { shell: true, stdio: 'inherit' });
  return look();
}

/** Finds a Chromium or installs one. With none, the tests fail; they never skip. */
function findChromium() {
  const canUseApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
  const found =
    look() ??
    (canUseApt ? lookAfter('apt-get update -qq && apt-get install -y -qq chromium') : undefined) ??
    lookAfter('npx playwright install chromium');
  if (!found) throw new Error('The browser tests need Chromium. Install it, or set CHROMIUM_PATH.');
  return found;
}

/** This list replaces Playwright's own, so it repeats what of that keeps a test steady and off the network. */
const FEATURES_OFF = [
  'AimEnabled,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,SuppressFullscreenFromUnfocusedView',
  // Each new window would load two pages for an address bar that nobody sees.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
];

/** Chromium takes it to loopback, but as it is not localhost, a page there is no secure context. */
export const LAN_HOST = 'marbles.test';

export const launchOptions = (scale) => ({
  executablePath: findChromium(),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-quic',
    `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
    `--disable-features=${FEATURES_OFF}`,
    `--force-device-scale-factor=${scale}`,
  ],
});
