import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { InputError, quote } from '../core/common/input-error';
import { parseWhole } from '../core/common/parse';
import { interruptible } from './interruption';
import { botOption, parseCommands } from './outside-seats';

/** Fixed, because the browser keeps replays and progress by address. */
const DEFAULT_PORT = 4997;
const PAGE_FOLDER = fileURLToPath(new URL('../page', import.meta.url));

interface Options {
  port: string;
  host: string;
  bot?: string[];
}

export function addPlay(program: Command): void {
  program
    .command('play', { isDefault: true })
    .description('serve the game and print its address')
    .option('--port <N>', 'port to listen on; 0 picks a free one', String(DEFAULT_PORT))
    .option('--host <H>', 'address to listen on', '127.0.0.1')
    .addOption(botOption())
    .allowExcessArguments()
    .addHelpText(
      'after',
      '\nExamples:\n  marbles play --port 8080\n  marbles play --bot "mine=python3 bot.py"',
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
  const commands = parseCommands(options.bot);
  if ([...commands.keys()].some((name) => name.toLowerCase() === 'human'))
    throw new InputError('--bot names "human", which is your own seat; choose another name');
  // Loaded here, as its libraries would slow the start of every other subcommand.
  const { serve } = await import('../server/serve');
  const { address, localAddress, stop } = await serve(PAGE_FOLDER, port, options.host, commands);
  await interruptible(async (stopped) => {
    try {
      if (commands.size > 0 && localAddress === null)
        throw new InputError(
          'Bots play only on this machine, so with --bot, --host must be 127.0.0.1 or 0.0.0.0',
        );
      console.log(`Lose Your Marble is at ${address}`);
      for (const name of commands.keys())
        console.log(
          `${quote(name)} is in Match set-up, and waits at ${localAddress}?${new URLSearchParams({ p2: name })}`,
        );
      await stopped;
    } finally {
      stop();
    }
  });
}
