// The addresses at which a listening server can be reached.
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback } from './own-page';

export interface Addresses {
  address: string;
  /** Where the outside bots play; null if it cannot be reached over loopback. */
  localAddress: string | null;
  /** For other machines, the likeliest first. */
  networkAddresses: string[];
}

const EVERY_NETWORK = ['0.0.0.0', '::'];
/** Home routers deal the first, and mostly VPNs and containers the others. */
const LIKELIEST_FIRST = [/^192\.168\./, /^10\./, /^(?!169\.254\.)/, /^/];

const addressOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;

function networkHosts(): string[] {
  const rank = (host: string): number => LIKELIEST_FIRST.findIndex((pattern) => pattern.test(host));
  return Object.values(networkInterfaces())
    .flatMap((infos = []) => infos.filter(({ family, internal }) => family === 'IPv4' && !internal))
    .map(({ address }) => address)
    .sort((a, b) => rank(a) - rank(b));
}

/** `host` is as it was given. The browser keeps replays by address, so a name stays a name. */
export function addressesOf(host: string, { address: bound, port }: AddressInfo): Addresses {
  if (EVERY_NETWORK.includes(bound)) {
    const address = addressOf('127.0.0.1', port);
    return {
      address,
      localAddress: address,
      networkAddresses: networkHosts().map((each) => addressOf(each, port)),
    };
  }
  const address = addressOf(host, port);
  if (!isLoopback(bound)) return { address, localAddress: null, networkAddresses: [address] };
  return {
    address,
    localAddress: host === 'localhost' ? address : addressOf(bound, port),
    networkAddresses: [],
  };
}
