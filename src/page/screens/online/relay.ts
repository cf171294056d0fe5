// Finds this page's relay, and the URLs at which a friend can open the page.
import * as v from 'valibot';
import { findLocalServer } from '../../platform/local-server';
import { pageUrl } from '../../platform/share';

export interface RelayAddress {
  address: string;
  /** The URLs of the page to use in an invitation, with the one most likely to work first. */
  pages: string[];
}

/** Returns null if there is no relay, which is so on a static host unless the build named one with `VITE_RELAY`. */
export async function findRelay(): Promise<RelayAddress | null> {
  const [own, named] = [pageUrl(''), import.meta.env.VITE_RELAY];
  if (named) return { address: named, pages: [own] };
  const relay = { address: new URL('.', own).href, pages: [own] };
  const response = await fetch('./relay.json').catch(() => null);
  // A relay that is down may be back soon, so assume that there is one, and let the room keep trying.
  if (response === null || response.status >= 500) return relay;
  const answer: unknown = await response.json().catch(() => null);
  if (!v.is(v.object({}), answer)) return null;
  // A loopback URL is of no use in an invitation, so a page on the relay's machine asks for those that friends can reach.
  const { pages = [] } = (await findLocalServer()) ?? {};
  return pages.length > 0 ? { ...relay, pages } : relay;
}
