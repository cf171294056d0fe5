// Decides who may use an outside bot: only the game's own page, in a browser on this machine.
import type { IncomingMessage } from 'node:http';
import { BlockList, isIP } from 'node:net';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

export const isLoopback = (address = ''): boolean =>
  isIP(address) !== 0 && LOOPBACK.check(address, isIP(address) === 6 ? 'ipv6' : 'ipv4');

/**
 * Whether a request to the local server comes from the game's own page. Another site, open in a browser on this machine,
 * can reach that server too, but the browser then names that site as the Origin.
 */
export function isOwnPage({ headers }: IncomingMessage, pagePort: number): boolean {
  const [, name = '', port = '80'] = /^http:\/\/\[?(.*?)\]?(?::(\d+))?$/.exec(headers.origin ?? '') ?? [];
  return (name === 'localhost' || isLoopback(name)) && Number(port) === pagePort;
}
