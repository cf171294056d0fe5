import { afterEach, expect, test, vi } from 'vitest';
import { addressesOf } from '../../../src/server/addresses';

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
