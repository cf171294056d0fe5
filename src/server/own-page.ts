// Decides who may use an outside bot: only the game's own page, in a browser on this machine.
import type { IncomingMessage } from 'node:http';
import { BlockList, isIP } from 'node:net';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

export const isLoopback = (address = ''): boolean =>
  isIP(address) !== 0 && LOOPBACK.check(address, isIP(address) === 6 ? 'ipv6' : 'ipv4');

/** A proxy on this machine connects over loopback on behalf of others, so a request with any of these is refused. */
const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip', 'via'];

/**
 * Whether the request comes from the game's own page on this machine. The Host header is checked as well as the remote
 * address, because another site can point a name of its own at this machine (DNS rebinding). `needsOrigin` is for
 * WebSockets: a browser sends Origin with each of those, but not with a page's GET from its own server.
 */
export function isOwnPage({ headers, socket }: IncomingMessage, needsOrigin: boolean): boolean {
  const [, name = '', port = '80'] = /^\[?(.*?)\]?(?::(\d+))?$/.exec(headers.host ?? '') ?? [];
  return (
    isLoopback(socket.remoteAddress) &&
    (name === 'localhost' || isLoopback(name)) &&
    Number(port) === socket.localPort &&
    PROXY_HEADERS.every((header) => headers[header] === undefined) &&
    (headers['sec-fetch-site'] ?? 'same-origin') === 'same-origin' &&
    (headers.origin === undefined ? !needsOrigin : headers.origin === `http://${headers.host}`)
  );
}
