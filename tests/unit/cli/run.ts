// Runs the built command, as a person would.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished } from 'vitest';

export const COMMAND = 'dist/cli/marbles.js';
export const BOARD = 'RG(B)KO/GG(R)BK/OK(R)GB/BR(K)OG/KO(G)RB 3';
export const folder = mkdtempSync(join(tmpdir(), 'marbles-'));
afterAll(() => rmSync(folder, { recursive: true }));

export const run = (args, input = '') =>
  spawnSync(process.execPath, [COMMAND, ...args], { input, encoding: 'utf8' });
export const json = (...args) => JSON.parse(run([...args, '--json']).stdout);
/** A duel's report as its replay gives it, which runs no search. */
export const lessNodes = ({ seats, ...report }) => ({
  ...report,
  seats: seats.map(({ nodes: _nodes, nodesPerPlan: _perPlan, ...seat }) => seat),
});
export const DUEL = ['duel', '--p1', 'paper', '--p2', 'novice'];

export function scratchFile(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

export function expectRefusal({ status, stderr }, message, code = 2) {
  expect(stderr).toMatch(/^marbles: [^\n]+\n$/);
  expect(stderr).toMatch(message);
  expect(status).toBe(code);
}

/** Leaves the command running. `heard` waits for an output to match, and `ended` for the command's end. */
export function start(args, command = COMMAND) {
  const child = spawn(process.execPath, [command, ...args]);
  onTestFinished(() => void child.kill());
  const text = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].on('data', (data) => {
      text[name] += data;
    });
  }
  const heard = async (name, pattern) => {
    while (!pattern.test(text[name])) await once(child[name], 'data');
    return pattern.exec(text[name]);
  };
  const ended = once(child, 'close').then(([status, signal]) => ({ status, signal, ...text }));
  return { child, heard, ended };
}
