import { BREAKER, graphemes, type CodeView, type Mark } from '@paddock/code-games';
import { describeProbe, type Cast, type CodeDialogue } from '@paddock/ui';

export interface BoardRow {
  readonly symbols: readonly string[];
  readonly marks: readonly Mark[];
  readonly words: string;
  readonly note?: 'probe' | 'conflict' | undefined;
}

const HOLE = '·';

/** The rows played, as the maker's corrections have them, and then the guess being typed. */
export function boardRows(
  dialogue: CodeDialogue,
  view: CodeView,
  cast: Cast,
  typed: string,
): BoardRow[] {
  const { game, sheet } = dialogue;
  const guesses = [...view.rows.map((row) => row.guess), ...(view.pending ? [view.pending] : [])];
  const rows = guesses.map((symbols, row): BoardRow => {
    const reply = sheet?.replyAt(row) ?? view.rows[row]?.reply;
    const isProbe = !cast.isPerson(BREAKER) && describeProbe(game, view, row) !== undefined;
    return {
      symbols,
      marks: reply === undefined ? [] : game.feedback.marks(reply),
      words: reply === undefined ? '' : game.feedback.describe(reply),
      note: sheet?.conflict.includes(row) ? 'conflict' : isProbe ? 'probe' : undefined,
    };
  });
  if (view.phase !== 'guess' && view.phase !== 'secret') return rows;
  const isTypingGuess = view.phase === 'guess' && cast.isPerson(BREAKER) && !typed.startsWith('/');
  return [
    ...rows,
    { symbols: preview(dialogue, isTypingGuess ? typed : ''), marks: [], words: '' },
  ];
}

function preview({ game: { space }, ignoreCase }: CodeDialogue, typed: string): string[] {
  const characters = graphemes(typed.replace(/\s/g, ''));
  return Array.from({ length: space.length }, (_, place) => {
    const character = characters[place];
    if (character === undefined) return HOLE;
    return space.symbols[space.findSymbol(character, { ignoreCase })] ?? '?';
  });
}
