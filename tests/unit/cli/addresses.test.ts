import { afterEach, expect, test, vi } from 'vitest';
import { addressesOf, parsePublicUrl } from '../../../src/server/addresses';
import { withPreviewAt } from '../../../src/server/preview';

const { networkInterfaces } = vi.hoisted(() => ({ networkInterfaces: vi.fn() }));
vi.mock('node:os', async (original) => ({ ...(await original()), networkInterfaces }));
afterEach(() => networkInterfaces.mockReset());

test('on every network the home network’s address comes first, and on loopback there is none', () => {
  const card = (address, family = 'IPv4', internal = false) => ({ address, family, internal });
  networkInterfaces.mockReturnValue({
    lo: [card('127.0.0.1', 'IPv4', true)],
    docker0: [card('172.17.0.1')],
    wlan0: [card('fe80::1', 'IPv6'), card('192.168.1.20')],
  });
  expect(addressesOf('0.0.0.0', { address: '0.0.0.0', port: 80 })).toEqual({
    address: 'http://127.0.0.1:80/',
    localAddress: 'http://127.0.0.1:80/',
    networkAddresses: ['http://192.168.1.20:80/', 'http://172.17.0.1:80/'],
  });
  expect(addressesOf('localhost', { address: '::1', port: 80 }).networkAddresses).toEqual([]);
});

test.each([
  ['vboxnet0', '192.168.56.1', '0a:00:27:00:00:00'],
  ['Ethernet 2', '192.168.56.7', '0a:00:27:00:00:0c'],
  ['VMware Network Adapter VMnet8', '192.168.137.5', '00:50:56:c0:00:08'],
  ['vEthernet (WSL)', '192.168.80.9', '00:15:5d:01:02:03'],
  ['Ethernet 3', '192.168.56.1', '12:34:56:78:9a:bc'],
  ['utun3', '10.8.0.6', '00:00:00:00:00:00'],
  ['eth1', '169.254.3.4', '12:34:56:78:9a:bc'],
])('a real network comes before %s at %s', (name, address, mac) => {
  const card = { family: 'IPv4', internal: false };
  for (const real of ['10.1.2.30', '172.20.10.2']) {
    networkInterfaces.mockReturnValue({
      [name]: [{ ...card, address, mac }],
      'Wi-Fi': [{ ...card, address: real, mac: 'a4:83:e7:00:00:01' }],
    });
    expect(addressesOf('0.0.0.0', { address: '0.0.0.0', port: 80 }).networkAddresses[0]).toBe(
      `http://${real}:80/`,
    );
  }
});

test.each([
  ['https://example.org', 'https://example.org/'],
  [' HTTPS://Example.org/marbles ', 'https://example.org/marbles/'],
  ['https://example.org/marbles/index.html', 'https://example.org/marbles/'],
  ['http://192.168.1.20:4997/', 'http://192.168.1.20:4997/'],
])('--url %j is %s', (typed, url) => expect(parsePublicUrl(typed)).toBe(url));

test.each([
  ['', /whole address/],
  ['example.org:8080', /whole address/],
  ['javascript:alert(1)', /whole address/],
  ['https://example.org/?seed=a', /leave out/],
  [
    'https://ann:secret@example.org/',
    /^--url holds a user name or a password, which every link would give away$/,
  ],
])('--url %j is refused', (typed, message) => expect(() => parsePublicUrl(typed)).toThrow(message));

test('the preview picture gets a whole address that cannot leave its attribute', () => {
  const tag = (picture) => `<meta property="og:image" content="${picture}" />`;
  expect(withPreviewAt(tag('preview.jpg'), 'https://example.org/a"$&b')).toBe(
    tag('https://example.org/a%22$&amp;b/preview.jpg'),
  );
  expect(withPreviewAt(tag('preview.jpg'), '')).toBe(tag('preview.jpg'));
});
