import { expect, test } from 'vitest';
import { identify } from '../../../src/core/address/identify';

test.each([
  ['{"version": 1, "format" : "lose-your-marble-backup"}', { kind: 'export' }],
  [' {"seed": "#replay=1.0."}', { kind: 'replay-file' }],
  ['http://example.org/?seed=a#rep\n> lay=1.2.ab', { kind: 'replay-url', query: '?seed=a' }],
  ['Fancy a race? http://example.org/?ra\n> ce=2#replay=1.2.ab', { kind: 'replay-url', query: '?race=2' }],
  ['?round=2&t=4', { kind: 'replay-url', query: '?round=2&t=4' }],
  ['?round=2&t=4#saved=a', { kind: 'saved', query: '?round=2&t=4', fragment: 'saved=a' }],
  ['See http://example.org/?igsh=1#lab=X%203&goal=4 now', { kind: 'position', fragment: 'lab=X%203&goal=4' }],
  ['#heuristic=d+2', { kind: 'formula', fragment: 'heuristic=d+2' }],
  ['#experiment=weight&p1=paper', { kind: 'experiment', fragment: 'experiment=weight&p1=paper' }],
  ['#Invite%3Dabc', { kind: 'room', fragment: 'Invite%3Dabc' }],
  ['?fbclid&p2=idle#top', { kind: 'query', query: '?fbclid&p2=idle' }],
  ['Play http://example.org/?p2=idle with me', { kind: 'query', query: '?p2=idle' }],
  ['#top', { kind: 'unknown' }],
  ['', { kind: 'unknown' }],
])('%j is %j', (text, identified) => {
  expect(identify(text)).toEqual(identified);
});
