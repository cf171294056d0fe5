// Stores a whole replay in a URL fragment: "#replay=", then a version, a length and the deflated bytes in base64url.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, Inflate } from 'fflate';
import { parseKeys } from '../match/key-log';
import type { MatchRecord } from '../match/record';
import { ROUND_LIMIT_TICKS } from '../rules/timing';
import { ReplayError } from './errors';
import { fromDocument, parseJson, toDocument } from './file';
import { describeBytes, MAX_ROUNDS, MAX_URL_BYTES } from './limits';

export const URL_MARKER = '#replay=';
const URL_VERSION = 1;

// Each key is one byte: its gap in ticks x 5, plus its index here. That deflates far better than digits would. Existing
// URLs depend on this order, so it must never change.
const KEYS = 'LRUDT';
const LONGEST_GAP = 50;
/** This byte adds LONGEST_GAP ticks to the next key's gap. */
const SKIP = 250;
/** This byte separates the parts: first the JSON header, then each seat's keys in each round. */
const END_OF_PART = 255;

export function formatFragment(record: MatchRecord): string {
  const document = toDocument(record);
  const header = { ...document, rounds: document.rounds.map(({ keys: _keys, ...rest }) => rest) };
  const bytes = Array.from(new TextEncoder().encode(JSON.stringify(header)));
  for (const log of document.rounds.flatMap(({ keys }) => keys)) {
    bytes.push(END_OF_PART);
    let previous = 0;
    for (const { tick, key } of parseKeys(log)) {
      for (; tick - previous >= LONGEST_GAP; previous += LONGEST_GAP) bytes.push(SKIP);
      bytes.push((tick - previous) * KEYS.length + KEYS.indexOf(key));
      previous = tick;
    }
  }
  const payload = toBase64url(deflateSync(Uint8Array.from(bytes), { level: 9 }));
  return `${URL_MARKER}${URL_VERSION}.${payload.length}.${payload}`;
}

/** Undoes what chat apps and e-mail do to a long URL: wrapping, quoting and escaping. */
export const undoWrapping = (text: string): string =>
  text
    .replace(/%(?:20|0[9ad]|3e|c2%a0|e2%80%8b)|[\s>\u00ad\u200b]/gi, '')
    .replace(/%23replay%3d/i, URL_MARKER);

export function parseReplayUrl(text: string): MatchRecord {
  // Keys deflate to well under a character each, so no real URL is longer than the limit on its unpacked size.
  if (text.length > MAX_URL_BYTES) throw tooLarge();
  const url = undoWrapping(text);
  if (!url.includes(URL_MARKER)) throw new ReplayError('truncated', 'the link stops before its replay');
  const body = url.slice(url.indexOf(URL_MARKER) + URL_MARKER.length);
  const version = Number(/^\d+(?=\.)/.exec(body)?.[0]);
  if (version > URL_VERSION) {
    throw new ReplayError(
      'newer',
      `it has link version ${version}, and this game reads up to ${URL_VERSION}`,
    );
  }
  const parts = /^1\.(\d+)\.([\w-]*)/.exec(body);
  if (parts === null) {
    throw /^(1(\.\d*)?)?$/.test(body)
      ? new ReplayError('truncated', 'the link stops at its start')
      : new ReplayError('foreign', 'the link does not start as a replay link does');
  }
  // The stated length tells a truncated URL from a damaged one, and lets us drop any words that follow the URL.
  const length = Number(parts[1]);
  if (parts[2].length < length) {
    throw body.length - parts[0].length >= length - parts[2].length
      ? damaged()
      : new ReplayError('truncated', `the link has ${parts[2].length} of its ${length} characters`);
  }
  return fromDocument(unpack(inflate(parts[2].slice(0, length))));
}

const damaged = (): ReplayError => new ReplayError('edited', 'the link does not unpack');
const tooLarge = (): ReplayError =>
  new ReplayError('too-large', `a link is at most ${describeBytes(MAX_URL_BYTES)}, packed or unpacked`);

/** Deflate expands at most about a thousandfold, so small slices bound the memory used before a refusal. */
const SLICE_BYTES = 2048;

function inflate(payload: string): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const packed = fromBase64url(payload);
    const inflater = new Inflate((chunk) => {
      chunks.push(chunk);
      size += chunk.length;
    });
    for (let start = 0; start < packed.length && size <= MAX_URL_BYTES; start += SLICE_BYTES)
      inflater.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
  } catch {
    throw damaged();
  }
  if (size > MAX_URL_BYTES) throw tooLarge();
  const bytes = new Uint8Array(size);
  chunks.reduce((offset, chunk) => {
    bytes.set(chunk, offset);
    return offset + chunk.length;
  }, 0);
  return bytes;
}

function unpack(bytes: Uint8Array): unknown {
  const parts: Uint8Array[] = [];
  for (let start = 0; start <= bytes.length && parts.length <= 2 * MAX_ROUNDS; ) {
    const found = bytes.indexOf(END_OF_PART, start);
    const end = found < 0 ? bytes.length : found;
    parts.push(bytes.subarray(start, end));
    start = end + 1;
  }
  const [headerBytes, ...logs] = parts;
  try {
    const header = parseJson(new TextDecoder().decode(headerBytes)) as { rounds: object[] };
    const rounds = header.rounds.map((round, index) => ({
      ...round,
      keys: logs.slice(2 * index, 2 * index + 2).map(unpackKeys),
    }));
    return { ...header, rounds };
  } catch (error) {
    throw error instanceof ReplayError && error.fault === 'too-large' ? error : damaged();
  }
}

const keyText = (byte: number, skipped: number): string =>
  `${skipped + Math.floor(byte / KEYS.length)}${KEYS[byte % KEYS.length]}`;
const UNSKIPPED = Array.from({ length: END_OF_PART }, (_, byte) => keyText(byte, 0));

function unpackKeys(bytes: Uint8Array): string {
  if (bytes.length > ROUND_LIMIT_TICKS) throw damaged();
  // The parts are joined once at the end, because a string that grows by += keeps a node in memory for each part.
  const keys: string[] = [];
  let skipped = 0;
  for (const byte of bytes) {
    if (byte !== SKIP) keys.push(skipped === 0 ? UNSKIPPED[byte] : keyText(byte, skipped));
    skipped = byte === SKIP ? skipped + LONGEST_GAP : 0;
  }
  return keys.join('');
}
