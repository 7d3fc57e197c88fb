import { problem, type Reaction } from '@paddock/client';
import {
  explainConflict,
  findConflict,
  judgeClues,
  type Clue,
  type Code,
  type CodeGame,
  type CodeView,
} from '@paddock/code-games';

/**
 * A maker's replies while they answer one guess. The rules refuse a contradiction, and mending one
 * may take several corrections, so they are held here until together they fit a secret.
 */
export class ReplySheet {
  /** The rows that contradict each other as the sheet stands. */
  conflict: readonly number[] = [];
  private readonly guesses: readonly Code[];
  private readonly recorded: readonly string[];
  private draft: readonly string[];

  /** @param isAlone no guesser is looking on, so the secret may be named */
  constructor(
    private readonly game: CodeGame,
    view: CodeView,
    private readonly isAlone: boolean,
  ) {
    const guesses = [...view.rows.map((row) => row.guess), ...(view.pending ? [view.pending] : [])];
    this.guesses = guesses.map((guess) => game.space.fromSymbols(guess));
    this.recorded = this.draft = view.rows.map((row) => row.reply);
  }

  /** The row of the guess being answered. */
  get lastRow(): number {
    return this.guesses.length - 1;
  }

  replyAt(row: number): string | undefined {
    return this.draft[row];
  }

  write(row: number, reply: string): Reaction {
    const { game } = this;
    const alone = [{ guess: this.guesses[row]!, reply }];
    if (judgeClues(game, alone).kind === 'contradiction') {
      return problem(explainConflict(game, alone, [0]));
    }
    this.draft = this.draft.toSpliced(row, 1, reply);
    const clues = this.clues();
    const fits = judgeClues(game, clues).kind !== 'contradiction';
    this.conflict = fits ? [] : findConflict(game, clues);
    if (!fits) return problem(explainConflict(game, clues, this.conflict), 'correct-reply');

    const corrected = [...this.recorded.keys()].filter(
      (at) => this.recorded[at] !== this.draft[at],
    );
    if (corrected.length === 0 && row === this.lastRow) {
      return { intent: { type: 'move', move: game.format({ kind: 'reply', reply }) } };
    }
    const moves = [
      'keep',
      ...clues.map((clue) => game.format({ kind: 'reply', reply: clue.reply })),
    ];
    const text = `Row ${row + 1} is now ${game.feedback.describe(reply)}, and the replies fit.`;
    return { intent: { type: 'correct', moves }, notice: { tone: 'plain', text } };
  }

  /** With the secret known, every reply is put right and the rest are automatic. */
  reveal(secret: Code): Reaction {
    const { feedback, space } = this.game;
    const mistakes = this.draft.flatMap((given, row) => {
      const guess = this.guesses[row]!;
      const right = feedback.reply(secret, guess);
      if (right === given) return [];
      const replies = `${feedback.describe(right)}, not ${feedback.describe(given)}`;
      return [`row ${row + 1} (${space.format(guess)}) should have been ${replies}`];
    });
    const named = this.isAlone ? space.format(secret) : 'that secret';
    const finding = mistakes.length > 0 ? `With ${named}, ${mistakes.join('; ')}. ` : '';
    return {
      intent: { type: 'correct', moves: [this.game.format({ kind: 'secret', code: secret })] },
      notice: { tone: 'plain', text: `${finding}The replies are automatic from here on.` },
    };
  }

  /** A row corrected into a win ends the game there, whatever was said after it. */
  private clues(): Clue[] {
    const clues = this.draft.map((reply, row) => ({ guess: this.guesses[row]!, reply }));
    const win = this.draft.indexOf(this.game.feedback.win);
    return win < 0 ? clues : clues.slice(0, win + 1);
  }
}
