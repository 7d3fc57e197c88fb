import { Argument, type Command } from 'commander';
import { ownReplies } from './own-replies.ts';
import { allOpenings, lookahead, proofs } from './searches.ts';
import type { Settings } from './settings.ts';

const PARTS: Readonly<Record<string, (settings: Settings) => void | Promise<void>>> = {
  proofs,
  lookahead,
  'own-replies': ownReplies,
  'all-openings': allOpenings,
};

function words(text: string): string[] {
  return text.split(',');
}

export function addListsBench(program: Command): void {
  program
    .command('lists')
    .description('the searches on lists of words, beside a peer')
    .addArgument(new Argument('[parts...]', 'default: all').choices(Object.keys(PARTS)))
    .requiredOption('--secrets <file>', 'the answers')
    .requiredOption('--guesses <file>', 'the words that may be guessed')
    .option('--openings <words>', 'to prove', words, ['salet', 'raise'])
    .option('--hint-openings <words>', 'to prove with --keep-hints', words, ['salet'])
    .option('--peer <command>', 'proves {opening}; {secrets} and {guesses} are filled in too')
    .option('--hints-peer <command>', 'the same, keeping hints')
    .option('--lookahead-peer <command>', 'finds a good tree from any opening')
    .option('--total <n>', 'that the lookahead is to reach', Number, 7920)
    .option('--rounds <n>', 'runs of each, of which the median counts', Number, 3)
    .action(async (parts: readonly string[], settings: Settings) => {
      for (const part of parts.length > 0 ? parts : Object.keys(PARTS))
        await PARTS[part]!(settings);
    });
}
