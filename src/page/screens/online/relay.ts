// Finds this page's relay, and the URLs at which a friend can open the page.
import * as v from 'valibot';
import { findPageUrls, ownUrl } from '../../platform/page-urls';

export interface RelayAddress {
  address: string;
  /** The URLs of the page to use in an invitation, with the one most likely to work first. */
  pages: string[];
}

/** Returns null if there is no relay, which is so on a static host unless the build named one with `VITE_RELAY`. */
export async function findRelay(): Promise<RelayAddress | null> {
  const named = import.meta.env.VITE_RELAY;
  if (named) return { address: named, pages: await findPageUrls() };
  const address = new URL('.', ownUrl()).href;
  const response = await fetch('./relay.json').catch(() => null);
  // A relay that is down may be back soon, so assume that there is one, and let the room keep trying.
  if (response === null || response.status >= 500) return { address, pages: [ownUrl()] };
  const answer: unknown = await response.json().catch(() => null);
  return v.is(v.object({}), answer) ? { address, pages: await findPageUrls() } : null;
}
