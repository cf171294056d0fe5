// What `marbles play` offers only to a page on its own machine. src/server/local-server.ts says why that has its own port.
import * as v from 'valibot';

const portSchema = v.object({ localPort: v.nullable(v.number()) });
const offerSchema = v.object({ bots: v.array(v.string()), pages: v.array(v.pipe(v.string(), v.url())) });

export interface LocalServer extends v.InferOutput<typeof offerSchema> {
  /** Its host and port. */
  host: string;
}

export const isOnThisMachine = (url: string): boolean =>
  /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);

export const fetchJson = async (url: string): Promise<unknown> => (await fetch(url)).json();

/** Returns null if the page is offline, is on another machine, or came through a proxy. */
export async function findLocalServer(): Promise<LocalServer | null> {
  try {
    if (!isOnThisMachine(location.href)) return null;
    const { localPort } = v.parse(portSchema, await fetchJson('relay.json'));
    const host = `127.0.0.1:${localPort}`;
    return localPort === null ? null : { host, ...v.parse(offerSchema, await fetchJson(`http://${host}/`)) };
  } catch {
    return null;
  }
}
