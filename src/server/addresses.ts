// Works out the URLs at which a listening server can be reached.
import type { AddressInfo } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { InputError, quote } from '../core/common/input-error';
import { isLoopback } from './own-page';

export interface Addresses {
  address: string;
  /** The loopback URL, which is the only place where outside bots can play. It is null if there is none. */
  localAddress: string | null;
  /** The URLs for other machines, with the one most likely to work first. */
  networkAddresses: string[];
}

const EVERY_NETWORK = ['0.0.0.0', '::'];
/** The names that systems give to the adapters of virtual machines, containers and VPNs. */
const VIRTUAL_NAME =
  /^(vboxnet|vmnet|vnic|virbr|docker|br-|bridge\d|veth|lx[cd]br|podman|cni|u?tun|tap|wg|zt|ham)|virtual|vmware|vpn|tailscale|zerotier|wireguard|hamachi/i;
/** Windows may call such an adapter just "Ethernet 2". These are the hardware addresses of VirtualBox's and VMware's. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0)/i;
/** Home routers hand out 192.168 addresses. The other ranges mostly belong to VPNs and containers. */
const LIKELIEST_FIRST = [/^192\.168\./, /^10\./, /^/];

const addressOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;

/** A lower rank is likelier to be reachable. The kind of adapter counts for more than the range of its address. */
function rankOf(name: string, { address, mac }: NetworkInterfaceInfo): number {
  const range = LIKELIEST_FIRST.findIndex((pattern) => pattern.test(address));
  // On a real network the first address is the router's. A computer has it on a network that it made for itself.
  const doubts =
    2 * Number(VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac)) + Number(address.endsWith('.1'));
  return address.startsWith('169.254.') ? Number.MAX_SAFE_INTEGER : doubts * LIKELIEST_FIRST.length + range;
}

function networkHosts(): string[] {
  return Object.entries(networkInterfaces())
    .flatMap(([name, infos = []]) => infos.map((info) => ({ ...info, rank: rankOf(name, info) })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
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

/** Reads the address that `--url` gives. The page loads its files from beside itself, so the path must be a folder. */
export function parsePublicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  const refuse = (why: string): InputError => new InputError(`--url is ${quote(text)}; ${why}`);
  if (url === null || !/^https?:$/.test(url.protocol))
    throw refuse('it must be a whole address, such as https://example.org/marbles/');
  if (url.username + url.password !== '')
    throw new InputError('--url holds a user name or a password, which every link would give away');
  if (url.search + url.hash !== '') throw refuse('leave out the part from "?" or "#" on');
  return url.origin + url.pathname.replace(/\/?(index\.html)?$/, '/');
}
