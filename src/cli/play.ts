import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import sirv from 'sirv';
import { InputError, messageOf, quote } from '../core/common/input-error';
import { parseWhole } from '../core/match/settings';

/** Fixed, because the browser keeps replays and progress by address. */
const DEFAULT_PORT = 4997;
const PAGE_FOLDER = fileURLToPath(new URL('../page', import.meta.url));

export function addPlay(program: Command): void {
  program
    .command('play', { isDefault: true })
    .description('serve the game and print its address')
    .option('--port <N>', 'port to listen on; 0 picks a free one', String(DEFAULT_PORT))
    .option('--host <H>', 'address to listen on', '127.0.0.1')
    .allowExcessArguments()
    .addHelpText('after', '\nExample:\n  marbles play --port 8080')
    .action(async (options: { port: string; host: string }, command: Command) => {
      // As the default command, this one also receives any misspelt command.
      if (command.args.length > 0) {
        const names = program.commands.map((each) => each.name()).join(', ');
        throw new InputError(`${quote(command.args[0])} is not a command; the commands are ${names}`);
      }
      const server = await serve(parseWhole('--port', options.port, { min: 0, max: 65_535 }), options.host);
      const host = options.host.includes(':') ? `[${options.host}]` : options.host;
      console.log(`Lose Your Marble is at http://${host}:${(server.address() as AddressInfo).port}/`);
    });
}

async function serve(port: number, host: string): Promise<Server> {
  // An empty host would listen on every network.
  if (host.trim() === '') throw new InputError('--host is empty; give an address such as 127.0.0.1');
  // sirv lists the folder once and serves only what it found there.
  const files = sirv(PAGE_FOLDER, {
    etag: true,
    setHeaders(response) {
      response.setHeader('Cache-Control', 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  const server = createServer((request, response) => {
    // The files are small, and sirv throws on some malformed ranges.
    request.headers.range = undefined;
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
  try {
    await once(server.listen(port, host), 'listening');
    return server;
  } catch (error) {
    throw new InputError(
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} on ${host} is already in use; stop what holds it, or choose another with --port`
        : `Cannot listen on --host ${quote(host)}, --port ${port}: ${messageOf(error)}`,
    );
  }
}
