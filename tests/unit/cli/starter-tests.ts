import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, json } from './run';

/** What each starter bot must do. `note` matches its first note. */
export function testStarter(command, note) {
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
}
