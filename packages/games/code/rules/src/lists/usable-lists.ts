import type { Options, Setup } from '@paddock/engine';
import { CodeGame } from '../game.ts';
import { entriesOf } from './code-list.ts';

/** The list options of a new game, with only the entries that it can use, each once and as written. */
export function usableLists({ game, options }: Setup): Options {
  if (!(game instanceof CodeGame)) return {};
  const { space } = game;
  const lists: Record<string, string> = {};
  for (const key of ['secretList', 'guessList']) {
    const list = options[key];
    if (typeof list !== 'string') continue;
    const seen = new Set<string>();
    const isNewCode = (entry: string): boolean => {
      const code = space.anyLetters.parse(entry, { ignoreCase: true });
      if (!code.ok || !space.check(code.value).ok) return false;
      const text = space.format(code.value);
      return !seen.has(text) && Boolean(seen.add(text));
    };
    lists[key] = entriesOf(list).filter(isNewCode).join(' ');
  }
  return lists;
}
