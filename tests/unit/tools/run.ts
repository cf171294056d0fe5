import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

/** Runs a built tool, as its npm script does. */
export const runTool = (name, args, cwd = '.') =>
  spawnSync(process.execPath, [resolve(`tools/dist/${name}.js`), ...args], { cwd, encoding: 'utf8' });
