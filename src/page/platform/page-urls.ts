// The addresses at which other people can open this page. Every link that the page hands out starts with one.
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { fetchJson, findLocalServer } from './local-server';

export const ownUrl = (): string => location.origin + location.pathname;

const namedSchema = v.object({ url: v.pipe(v.string(), v.url()) });

/** The address that `marbles play --url` gave. It is null on any other server, and offline. */
async function findNamedUrl(): Promise<string | null> {
  try {
    return v.parse(namedSchema, await fetchJson('relay.json')).url;
  } catch {
    return null;
  }
}

/** The likeliest address comes first. If nothing better is known it is the page's own, which may be a loopback one. */
export async function findPageUrls(): Promise<string[]> {
  const named = await findNamedUrl();
  if (named !== null) return [named];
  const { pages = [] } = (await findLocalServer()) ?? {};
  return pages.length > 0 ? pages : [ownUrl()];
}

/**
 * The address to start a link with, or null until it is known. It is looked up before the player asks for a link,
 * because a browser allows copying and sharing only straight after a press.
 */
export function usePageUrl(): string | null {
  const [url, setUrl] = useState<string | null>(null);
  useEffect(() => void findPageUrls().then(([first]) => setUrl(first)), []);
  return url;
}
