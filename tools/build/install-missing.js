// Runs `npm ci` if a development dependency is missing or at the wrong version, so that `npm start`, `npm test` and
// `npm pack` work on a fresh clone. Otherwise it does nothing.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/**
 * @param {string} path
 * @returns {{ version: string, packages: Record<string, { version: string, devDependencies: object }> }}
 */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const locked = readJson('package-lock.json').packages;

/** @param {string} name */
const isInstalled = (name) => {
  const folder = `node_modules/${name}`;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === locked[folder].version;
};

if (!Object.keys(locked[''].devDependencies).every(isInstalled)) {
  // The flags undo what an outer `npm install -g` or `npm pack --dry-run` passes down.
  const flags = '--include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false';
  execSync(`npm ci ${flags}`, { stdio: ['ignore', 2, 2] });
}
