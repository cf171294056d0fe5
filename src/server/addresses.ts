// Works out the URLs at which a listening server can be reached.
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback } from './own-page';

export interface Addresses {
  address: string;
  /** The loopback URL, which is the only place where outside bots can play. It is null if there is none. */
  localAddress: string | null;
  /** The URLs for other machines, with the one most likely to work first. */
  networkAddresses: string[];
}

const EVERY_NETWORK = ['0.0.0.0', '::'];
/** Home routers hand out 192.168 addresses. The other ranges mostly belong to VPNs and containers. */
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

/**
 * `host` is the text that the user gave. A name such as "localhost" is kept in the URL and not replaced by its IP
 * address, because the browser keeps replays separately for each origin.
 */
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
