import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { ReplayError } from '../../../src/core/replay/errors';
import { formatReplay, parseJson } from '../../../src/core/replay/file';
import { MAX_FILE_BYTES, MAX_ROUNDS, MAX_TEXT_LENGTH, MAX_URL_BYTES } from '../../../src/core/replay/limits';
import { readReplay } from '../../../src/core/replay/read';
import { formatFragment } from '../../../src/core/replay/url';
import { SEEDED } from '../support/rounds';

const text = readFileSync('tests/fixtures/v1/specials.json', 'utf8');
const { record } = readReplay(text);
const link = `https://example.org/marbles/${formatFragment(record)}`;

/** The fault, or "same" if the input reads as the clean replay. Any other outcome fails the test. */
function outcome(input) {
  try {
    expect(readReplay(input).record).toEqual(record);
    return 'same';
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    expect(error.message).not.toMatch(/\p{Cc}/u);
    return error.fault;
  }
}

const reversed = (value) =>
  value?.constructor === Object
    ? Object.fromEntries(
        Object.entries(value)
          .map(([key, inner]) => [key, reversed(inner)])
          .reverse(),
      )
    : Array.isArray(value)
      ? value.map(reversed)
      : value;
const utf16 = (source) => Buffer.from(source, 'utf16le');
const wrapped = (joiner) => link.match(/.{1,33}/g).join(joiner);
const withRound = (change) => formatReplay({ ...record, rounds: [{ ...record.rounds[0], ...change }] });

test.each([
  ['a byte-order mark', Buffer.from(`\ufeff${text}`)],
  ['decomposed accents', text.normalize('NFD')],
  ['CRLF', text.replaceAll('\n', '\r\n')],
  ['tabs and another key order', JSON.stringify(reversed(JSON.parse(text)), null, '\t')],
  ['UTF-16 LE', utf16(`\ufeff${text}`)],
  ['UTF-16 BE', utf16(`\ufeff${text}`).swap16()],

  ['a link with spaces', wrapped(' ')],
  ['a link quoted in an e-mail', `> ${wrapped('\r\n> ')}`],
  ['a link whose breaks the browser escaped', wrapped('%0A%20')],
  ['a link inside a sentence', `Look at <${link}>. Good, no?`],
  ['a link followed by words', `${link} what a game`],
])('%s reads as the clean replay', (_name, input) => {
  expect(outcome(input)).toBe('same');
});

describe('a bad replay is named for what it is', () => {
  const urlTo = (bytes) => {
    const payload = Buffer.from(deflateSync(bytes)).toString('base64url');
    return `#replay=1.${payload.length}.${payload}`;
  };

  test.each([
    ['foreign', 'prose', 'Dear diary'],
    ['foreign', 'other JSON', '{"format": "chess"}'],
    ['foreign', 'a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1, 2])],
    ['newer', 'a newer format', text.replace('"version": 1', '"version": 99')],
    ['newer', 'newer rules', text.replace('"rules": 1', '"rules": 2')],
    ['newer', 'a newer link', link.replace('replay=1', 'replay=2')],
    ['edited', 'a renamed bot', text.replace('"exact"', '"idle"')],
    ['edited', 'a comment above it', `// Best game\n${text}`],
    ['edited', 'a lost comma', text.replace(',', '')],
    ['edited', 'a lost quote', text.replace('"rounds"', '"rounds')],
    ['edited', 'a wrong winner under a right checksum', withRound({ winner: 3 - record.rounds[0].winner })],
    [
      'edited',
      'keys past the end under a right checksum',
      withRound({ keys: [`${record.rounds[0].keys[0]}9000L`, record.rounds[0].keys[1]] }),
    ],
    [
      'edited',
      'a round after the match’s end',
      formatReplay({ ...record, rounds: [record.rounds[0], record.rounds[0]] }),
    ],
    [
      'too-large',
      'too many rounds',
      JSON.stringify({ ...JSON.parse(text), rounds: Array(MAX_ROUNDS + 1).fill({}) }),
    ],
    ['too-large', 'too many bytes', new Uint8Array(MAX_FILE_BYTES + 1).fill(32)],
    ['foreign', 'a picture', readFileSync('assets/public/icon-512.png')],
    [
      'foreign',
      'a huge picture',
      Buffer.concat([readFileSync('assets/public/icon-192.png')], MAX_FILE_BYTES + 1),
    ],
    ['foreign', 'text that is full of brackets', `Notes ${'[{'.repeat(100)}`],
    ['too-large', 'a link that inflates past the limit', urlTo(new Uint8Array(MAX_URL_BYTES + 1))],
    ['too-large', 'a link to a million rounds', urlTo(Buffer.from(`{"rounds":[${'0,'.repeat(1e6)}0]}`))],
    ['too-large', 'too many characters', `{"${'x'.repeat(MAX_TEXT_LENGTH)}": 0}`],
    ['too-large', 'nested brackets', `{"a":${'['.repeat(100)}${']'.repeat(100)}}`],
    ['too-large', 'a million values', `{"a":[${'{},'.repeat(1e6)}{}]}`],
  ])('%s: %s', (fault, _name, input) => {
    expect(outcome(input)).toBe(fault);
  });

  test('truncated: a file or a link cut anywhere', () => {
    const faults = new Set();
    for (let end = 0; end < text.trim().length; end += 7) faults.add(outcome(text.slice(0, end)));
    for (let end = link.indexOf('=') + 1; end < link.length; end++) faults.add(outcome(link.slice(0, end)));
    expect([...faults]).toEqual(['truncated']);
  });
});

test('the limits are just above the longest series that may be saved', () => {
  // A bot at 50 ms presses every third tick, at two characters a key.
  const keys = '3L'.repeat(12_000);
  const longest = {
    ...record,
    rounds: Array(MAX_ROUNDS).fill({ ...record.rounds[0], keys: [keys, keys] }),
  };
  const text = formatReplay(longest);
  const linkBytes = text.length - MAX_ROUNDS * keys.length;
  for (const share of [
    text.length / MAX_TEXT_LENGTH,
    (2 * text.length) / MAX_FILE_BYTES,
    linkBytes / MAX_URL_BYTES,
  ]) {
    expect(share).toBeGreaterThan(0.9);
    expect(share).toBeLessThan(1);
  }
  expect(parseJson(text).rounds).toHaveLength(MAX_ROUNDS);
});

describe('fuzzing gives the clean replay or a clear error, and nothing else', () => {
  const splice = fc.tuple(fc.nat(), fc.nat(8), fc.string({ unit: 'binary-ascii', maxLength: 4 }));

  test.each([
    ['file', text],
    ['link', link],
  ])('a %s with characters changed', (_name, source) => {
    const faults = fc.sample(splice, { ...SEEDED, numRuns: 1500 }).map(([at, removed, added]) => {
      const start = at % source.length;
      return outcome(source.slice(0, start) + added + source.slice(start + removed));
    });
    expect(faults).toContain('edited');
  });

  test('a file with any field replaced by any value', () => {
    const paths = (value) =>
      value && typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [[key], ...paths(value[key]).map((rest) => [key, ...rest])])
        : [];
    const faults = fc
      .sample(fc.tuple(fc.constantFrom(...paths(JSON.parse(text))), fc.jsonValue()), {
        ...SEEDED,
        numRuns: 1000,
      })
      .map(([path, value]) => {
        const document = JSON.parse(text);
        path.slice(0, -1).reduce((inner, key) => inner[key], document)[path.at(-1)] = value;
        return outcome(JSON.stringify(document));
      });
    expect(faults).toContain('edited');
  });
});
