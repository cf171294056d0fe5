import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, describe } from 'vitest';
import { folder } from './run';
import { testStarter } from './starter-tests';

// Compiled into a folder that has this checkout as its package. `npm run check:install` checks the types.
beforeAll(() => {
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve(), join(folder, 'node_modules/lose-your-marble'), 'junction');
  copyFileSync('examples/bot.mts', join(folder, 'bot.mts'));
  const tsc = resolve('node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, 'bot.mts', '--noCheck', '--module', 'nodenext'], { cwd: folder });
}, 60_000);

describe('the TypeScript starter', () =>
  testStarter(`node "${join(folder, 'bot.mjs')}"`, /^\d [ROGBK].*: sends \d/));
