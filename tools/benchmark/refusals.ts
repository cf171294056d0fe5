// Checks that hostile replays are refused cheaply. Each input is built to cost as much as possible to refuse, and is
// given to `marbles replay` in a process with a small heap.

import { spawnSync } from 'node:child_process';
import { deflateRawSync } from 'node:zlib';
import { MAX_TEXT_LENGTH, MAX_URL_BYTES } from '../../src/core/replay/limits';
import { allOf, type Figure } from './figure';

const COMMAND = 'dist/cli/marbles.js';
const HEAP_MEGABYTES = 256;
const KEYS_A_LOG = 24_000;

function urlTo(header: string, logs: number): string {
  // Byte 240 is a key after a gap of 48 ticks. A gap of two digits takes the most space once it is decoded.
  const log = Buffer.alloc(1 + KEYS_A_LOG, 240).fill(255, 0, 1);
  const payload = deflateRawSync(Buffer.concat([Buffer.from(header), ...Array<Buffer>(logs).fill(log)]));
  const text = payload.toString('base64url');
  return `#replay=1.${text.length}.${text}`;
}

/** `document` must come from a real replay, so that the last input passes every check but the checksum. */
export function costlyInputs(document: { rounds: object[] }): string[] {
  const withRounds = (count: number): string =>
    JSON.stringify({ ...document, rounds: Array(count).fill({ ...document.rounds[0], keys: undefined }) });
  const mostRounds = Math.floor((0.99 * MAX_URL_BYTES) / (2 * KEYS_A_LOG));
  return [
    // Text that does not start as an object is refused at a glance, so these all do.
    '{"rounds":'.padEnd(40 * 1024 * 1024, '['),
    '{"rounds":'.padEnd(MAX_TEXT_LENGTH, '['),
    `{"rounds":[${'[],'.repeat(MAX_TEXT_LENGTH / 4)}0]}`,
    urlTo(`{"rounds":[${'0,'.repeat(MAX_URL_BYTES / 3)}0]}`, 0),
    urlTo(withRounds(250), 500),
    urlTo(withRounds(mostRounds), 2 * mostRounds),
  ];
}

export function refusalFigures(document: { rounds: object[] }): Figure[] {
  const runs = costlyInputs(document).map((input) => {
    const start = performance.now();
    const args = [`--max-old-space-size=${HEAP_MEGABYTES}`, COMMAND, 'replay', '-'];
    const { stderr } = spawnSync(process.execPath, args, { input, encoding: 'utf8' });
    return {
      ms: performance.now() - start,
      refused: /^marbles: This replay .*(too large|checksum)/.test(stderr),
    };
  });
  return [
    allOf(
      `costly inputs refused in a ${HEAP_MEGABYTES} MB heap`,
      runs.map(({ refused }) => refused),
    ),
    {
      label: 'slowest refusal, with the command’s start',
      value: Math.round(Math.max(...runs.map(({ ms }) => ms))),
      unit: 'ms',
    },
  ];
}
