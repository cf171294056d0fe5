import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { InputError, quote } from '../core/common/input-error';
import { parseWhole } from '../core/common/parse';
import { serve } from '../server/serve';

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
      const port = parseWhole('--port', options.port, { min: 0, max: 65_535 });
      console.log(`Lose Your Marble is at ${await serve(PAGE_FOLDER, port, options.host)}`);
    });
}
