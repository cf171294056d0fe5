import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { InputError, quote } from '../core/common/input-error';
import { parseWhole } from '../core/common/parse';
import { parsePublicUrl } from '../server/addresses';
import type { Served } from '../server/serve';
import { interruptible } from './interruption';
import { complain } from './output';
import { botOption, parseCommands } from './outside-seats';

/** The port is fixed, because a browser keeps replays and progress for each origin, which includes the port. */
const DEFAULT_PORT = 4997;
const PAGE_FOLDER = fileURLToPath(new URL('../page', import.meta.url));
/** These words already have a meaning as players in the page's URL, so no outside bot may be named after them. */
const SEAT_WORDS = { human: 'your own seat', friend: 'a friend’s seat' };

interface Options {
  port: string;
  host: string;
  url?: string;
  bot?: string[];
  redis?: string;
}

export function addPlay(program: Command): void {
  program
    .command('play', { isDefault: true })
    .description('serve the game and its relay for online play, and print its address')
    .option('--port <N>', 'port to listen on; 0 picks a free one', String(DEFAULT_PORT))
    .option('--host <H>', 'address to listen on; 0.0.0.0 lets in friends on your network', '127.0.0.1')
    .option('--url <URL>', 'address at which others reach this server; every link and QR code uses it')
    .option('--redis <URL>', 'join other relays through this Redis')
    .addOption(botOption())
    .allowExcessArguments()
    .addHelpText(
      'after',
      '\nExamples:\n  marbles play --port 8080\n  marbles play --host 0.0.0.0\n  marbles play --url https://example.org/marbles/\n  marbles play --bot "mine=python3 bot.py"',
    )
    .action(async (options: Options, command: Command) => {
      // As the default command, this one also receives any misspelt command.
      if (command.args.length > 0) {
        const names = program.commands.map((each) => each.name()).join(', ');
        const hint = options.bot ? '. Put NAME=COMMAND in quotes if it has spaces' : '';
        throw new InputError(`${quote(command.args[0])} is not a command; the commands are ${names}${hint}`);
      }
      await run(options);
    });
}

async function run(options: Options): Promise<void> {
  const port = parseWhole('--port', options.port, { min: 0, max: 65_535 });
  const url = options.url === undefined ? undefined : parsePublicUrl(options.url);
  const commands = parseCommands(options.bot);
  for (const [name, seat] of Object.entries(SEAT_WORDS)) {
    if ([...commands.keys()].some((each) => each.toLowerCase() === name))
      throw new InputError(`--bot names "${name}", which is ${seat}; choose another name`);
  }
  // The server is imported only here, because its dependencies would slow the start of every other subcommand.
  const { serve } = await import('../server/serve');
  const redis =
    options.redis === undefined
      ? null
      : await (await import('../server/relay/redis')).joinRedis(options.redis, complain);
  await interruptible(async (stopped) => {
    let served: Served | undefined;
    try {
      served = await serve({
        folder: PAGE_FOLDER,
        port,
        host: options.host,
        commands,
        url,
        cluster: redis ?? undefined,
      });
      if (commands.size > 0 && served.localAddress === null)
        throw new InputError(
          'Bots play only on this machine, so with --bot, --host must be 127.0.0.1 or 0.0.0.0',
        );
      await announce(served, [...commands.keys()], url);
      await stopped;
    } finally {
      served?.stop();
      redis?.close();
    }
  });
}

async function announce(
  { address, localAddress, networkAddresses }: Served,
  bots: readonly string[],
  url?: string,
): Promise<void> {
  console.log(`Lose Your Marble is at ${address}`);
  for (const name of bots)
    console.log(
      `${quote(name)} is in Match set-up, and waits at ${localAddress}?${new URLSearchParams({ p2: name })}`,
    );
  for (const each of networkAddresses) console.log(`On your network it is at ${each}`);
  if (url !== undefined) console.log(`Links lead others to ${url}`);
  const shared = url ?? networkAddresses.at(0);
  if (shared === undefined) return;
  const { renderUnicodeCompact } = await import('uqr');
  console.log(renderUnicodeCompact(shared, { border: 2 }));
}
