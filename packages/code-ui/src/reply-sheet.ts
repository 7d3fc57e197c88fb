import { problem, type Notice, type Reaction } from '@paddock/client';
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

  /** @param isAlone the guesser is the computer, so the secret may be named, and later guesses undone */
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

  /** The rows that a later view has otherwise than they were first given. */
  correctedIn({ rows }: CodeView): number[] {
    const given = [...this.recorded, ...this.draft.slice(this.recorded.length)];
    return [...rows.keys()].filter((row) => row < given.length && rows[row]!.reply !== given[row]);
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

    if (this.firstCorrected < 0 && row === this.lastRow) {
      return { intent: { type: 'move', move: game.format({ kind: 'reply', reply }) } };
    }
    const moves = [
      'keep',
      ...clues.map((clue) => game.format({ kind: 'reply', reply: clue.reply })),
    ];
    const text = `Row ${row + 1} is now ${game.feedback.describe(reply)}, and the replies fit.`;
    return { intent: { type: 'correct', moves }, notice: this.explain(text, this.firstCorrected) };
  }

  /** With the secret known, every reply is put right and the rest are automatic. */
  reveal(secret: Code): Reaction {
    const { feedback, space } = this.game;
    const right = this.guesses.map((guess) => feedback.reply(secret, guess));
    const wrong = [...this.draft.keys()].filter((row) => this.draft[row] !== right[row]);
    const mistakes = wrong.slice(0, this.isAlone ? 1 : undefined).map((row) => {
      const replies = `${feedback.describe(right[row]!)}, not ${feedback.describe(this.draft[row]!)}`;
      return `row ${row + 1} (${space.format(this.guesses[row]!)}) should have been ${replies}`;
    });
    const named = this.isAlone ? space.format(secret) : 'that secret';
    const finding = mistakes.length > 0 ? `With ${named}, ${mistakes.join('; ')}. ` : '';
    return {
      intent: { type: 'correct', moves: [this.game.format({ kind: 'secret', code: secret })] },
      notice: this.explain(`${finding}The replies are automatic from here on.`, wrong[0] ?? -1),
    };
  }

  private get firstCorrected(): number {
    return this.recorded.findIndex((reply, row) => reply !== this.draft[row]);
  }

  /** @param wrong the first row that was, or -1 */
  private explain(finding: string, wrong: number): Notice {
    if (wrong < 0) return { tone: 'plain', text: finding };
    const undone =
      this.isAlone && wrong < this.lastRow ? ' The guesses after that row are taken back.' : '';
    return { tone: 'plain', text: finding + undone, lasts: 'until-dismissed' };
  }

  /** What was said after a win, or after a reply that the computer must hear afresh, is void. */
  private clues(): Clue[] {
    const clues = this.draft.map((reply, row) => ({ guess: this.guesses[row]!, reply }));
    const last = this.draft.findIndex(
      (reply, row) =>
        reply === this.game.feedback.win || (this.isAlone && row === this.firstCorrected),
    );
    return last < 0 ? clues : clues.slice(0, last + 1);
  }
}
