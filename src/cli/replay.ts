import type { Command } from 'commander';
import { identify } from '../core/address/identify';
import { InputError } from '../core/common/input-error';
import { reportSeries } from '../core/match/report';
import { MAX_FILE_BYTES } from '../core/replay/limits';
import { readReplay } from '../core/replay/read';
import { readFileUpTo } from './files';
import { printSeries } from './series-report';

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('play a replay through the rules and check it against its recorded result')
    .argument('<FILE|LINK...>', 'a replay file, "-" for standard input, or a replay link')
    .option('--json', 'print JSON, as duel does')
    .addHelpText(
      'after',
      '\nExample:\n  marbles duel --p1 paper --p2 novice --save match.json\n  marbles replay match.json',
    )
    .action(async (words: string[], options: { json?: boolean }) => {
      const { record, played } = readReplay(await readSource(words));
      printSeries(reportSeries(record.settings, played, record.ending), options.json ?? false);
    });
}

/**
 * Reads the replay that the arguments name, as a URL's text or a file's bytes. The arguments are joined first, because
 * a URL that a chat program broke with spaces arrives as several.
 */
export async function readSource(words: string[]): Promise<string | Uint8Array> {
  const text = words.join(' ');
  if (identify(text).kind === 'replay-url') return text;
  if (/^https?:\/\//i.test(text))
    throw new InputError('This link holds no replay: it has no "#replay=" part');
  if (words.length > 1)
    throw new InputError(`This command takes one file or link, but was given ${words.length}`);
  return readFileUpTo(text, MAX_FILE_BYTES);
}
