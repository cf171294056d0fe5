import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';
import { isLoopback } from '../own-page';

/** One IPv6 customer has a whole /64 network, which is the first four of an address's eight parts. */
const IPV6_NETWORK_PARTS = 4;

/**
 * The address that a request counts against. X-Forwarded-For is believed only from a proxy on this machine, and only
 * its last entry, which is the one that the proxy itself wrote.
 */
export function clientAddressOf(request: IncomingMessage): string {
  const text = proxyAddress(request, (address, hop) => hop === 0 && isLoopback(address));
  if (!ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  return 'parts' in address ? address.parts.slice(0, IPV6_NETWORK_PARTS).join(':') : address.toString();
}
