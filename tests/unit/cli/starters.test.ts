import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { folder, json } from './run';

// Compiled into a folder that has this checkout as its package. `npm run check:install` checks the types.
beforeAll(() => {
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve(), join(folder, 'node_modules/lose-your-marble'), 'junction');
  copyFileSync('examples/bot.mts', join(folder, 'bot.mts'));
  const tsc = resolve('node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, 'bot.mts', '--noCheck', '--module', 'nodenext'], { cwd: folder });
}, 60_000);

describe.each([
  ['Python', 'python3 examples/bot.py', /^Going for/],
  ['TypeScript', `node "${join(folder, 'bot.mjs')}"`, /^\d [ROGBK].*: sends \d/],
])('the %s starter', (_, command, note) => {
  const file = join(folder, 'starter.json');
  const duel = (...args) => json('duel', '--bot', `mine=${command}`, '--rows', '9', '--save', file, ...args);
  const notes = () => JSON.parse(readFileSync(file, 'utf8')).rounds[0].notes.map(({ text }) => text);

  test('beats level 1, with special marbles too, and its notes are saved', () => {
    expect(duel('--p1', 'mine', '--p2', 'level1', '--specials').wins).toEqual([1, 0]);
    expect(notes()[0]).toMatch(note);
    expect(notes()).not.toContain('No match nearby');
  });

  test('is told a lowered cap, and looks no further', () => {
    duel('--p1', 'mine:depth=1', '--p2', 'paper@100');
    expect(notes()).toContain('No match nearby');
  });
});
