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
