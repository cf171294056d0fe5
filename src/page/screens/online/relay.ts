// Where this page's relay is, and at which addresses a friend can open the page.
import * as v from 'valibot';
import { pageUrl } from '../../platform/share';

export interface RelayAddress {
  address: string;
  /** The likeliest first. */
  pages: string[];
}

const description = v.object({ pages: v.array(v.pipe(v.string(), v.url())) });

export const isOnThisMachine = (url: string): boolean =>
  /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);

/** Null on a static host, unless the build named a relay. */
export async function findRelay(): Promise<RelayAddress | null> {
  const [own, named] = [pageUrl(''), import.meta.env.VITE_RELAY];
  if (named) return { address: named, pages: [own] };
  const relay = { address: new URL('.', own).href, pages: [own] };
  const response = await fetch('./relay.json').catch(() => null);
  // A relay that is down may be back soon, and the room keeps trying.
  if (response === null || response.status >= 500) return relay;
  const answer: unknown = await response.json().catch(() => null);
  if (!v.is(description, answer)) return null;
  return isOnThisMachine(own) && answer.pages.length > 0 ? { ...relay, pages: answer.pages } : relay;
}
