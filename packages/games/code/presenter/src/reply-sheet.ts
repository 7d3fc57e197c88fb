import { problem, type Notice, type Reaction } from '@paddock/client';
import {
  cluesByBoard,
  contradictEachOther,
  explainConflict,
  findConflict,
  fitsClue,
  joinReplies,
  judgeClues,
  onBoard,
  pickReply,
  splitReply,
  type Clue,
  type Code,
  type CodeGame,
  type CodeMove,
  type CodeView,
} from '@paddock/code-rules';
import { seededRandom, series } from '@paddock/engine';
import { describeReplies, showClue } from './replies.ts';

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

  /** The rows whose replies in a later view differ from those first given. */
  correctedIn({ rows }: CodeView): number[] {
    const given = [...this.recorded, ...this.draft.slice(this.recorded.length)];
    return [...rows.keys()].filter((row) => row < given.length && rows[row]!.reply !== given[row]);
  }

  write(row: number, reply: string): Reaction {
    const { game } = this;
    const alone = cluesByBoard(game.boards, [{ guess: this.guesses[row]!, reply }]);
    const board = alone.findIndex((clues) => contradictEachOther(game, clues));
    if (board >= 0)
      return problem(onBoard(game.boards, board, explainConflict(game, alone[board]!, [0])));
    this.draft = this.endedAtWins(this.draft.toSpliced(row, 1, reply));
    const clues = this.clues();
    const conflict = this.conflictIn(clues);
    this.conflict = conflict?.rows ?? [];
    if (conflict) return problem(conflict.text, 'correct-reply');

    if (this.firstCorrected < 0 && row === this.lastRow)
      return { intent: { type: 'move', move: this.game.format({ kind: 'reply', reply }) } };
    const text = `Row ${row + 1} is now ${this.describe(row, reply)}, and the replies fit.`;
    const replies = clues.map((clue) => clue.reply);
    return this.correct([{ kind: 'keep' }], replies, this.explain(text, this.firstCorrected));
  }

  /** With the secrets known, every reply is put right and the rest are automatic. */
  reveal(secrets: readonly Code[]): Reaction {
    const { feedback, space } = this.game;
    const right = this.rightReplies(secrets);
    const wrong = [...right.keys()].filter(
      (row) => row < this.draft.length && this.draft[row] !== right[row],
    );
    const mistakes = wrong.slice(0, this.isAlone ? 1 : undefined).map((row) => {
      const was = this.describe(row, this.draft[row]!);
      const mistake = feedback.possibleReplies
        ? `cannot have been ${was}`
        : `should have been ${this.describe(row, right[row]!)}, not ${was}`;
      return `row ${row + 1} (${space.format(this.guesses[row]!)}) ${mistake}`;
    });
    const named = this.isAlone
      ? series(secrets.map((secret) => space.format(secret)))
      : 'that secret';
    const finding = mistakes.length > 0 ? `With ${named}, ${mistakes.join('; ')}. ` : '';
    return this.correct(
      secrets.map((code) => ({ kind: 'secret', code })),
      // Where the maker has no choice, the rules give the replies.
      feedback.possibleReplies ? right : [],
      this.explain(`${finding}The replies are automatic from here on.`, wrong[0] ?? -1),
    );
  }

  /**
   * For text such as `BBBB`, which may be four black pegs or a secret. The reading that fits the
   * rows is taken.
   */
  writeOrReveal(row: number, reply: string, secrets: readonly Code[]): Reaction {
    const right = this.rightReplies(secrets);
    const written = this.draft.toSpliced(row, 1, reply);
    const isReply = !this.conflictIn(
      written.map((each, at) => ({ guess: this.guesses[at]!, reply: each })),
    );
    // After a conflict the player is asked for the secret, so it counts as one though it cannot fit
    // the rows.
    const isSecret = this.conflict.length > 0 || this.draft.every((each, at) => each === right[at]);
    const isWinEitherWay = reply === this.game.feedback.win && right[row] === reply;
    if (isReply && (!isSecret || isWinEitherWay)) return this.write(row, reply);
    if (isSecret && !isReply) return this.reveal(secrets);
    return problem(
      `Is that a reply or your secret? Type ${reply} for the reply, or /reveal and the code for the secret.`,
    );
  }

  private get firstCorrected(): number {
    return this.recorded.findIndex((reply, row) => reply !== this.draft[row]);
  }

  private correct(
    opening: readonly CodeMove[],
    replies: readonly string[],
    notice: Notice,
  ): Reaction {
    const moves = [...opening, ...replies.map((reply): CodeMove => ({ kind: 'reply', reply }))];
    return {
      intent: { type: 'correct', moves: moves.map((move) => this.game.format(move)) },
      notice,
    };
  }

  /**
   * The replies up to the win: as given where they fit the secrets, and corrected where they do
   * not.
   */
  private rightReplies(secrets: readonly Code[]): string[] {
    const { feedback, boards } = this.game;
    const random = seededRandom(JSON.stringify(secrets));
    const solved = new Set<number>();
    return this.guesses.flatMap((guess, row) => {
      if (solved.size === boards) return [];
      const given = cluesByBoard(boards, [{ guess, reply: this.draft[row] ?? '' }]);
      const replies = secrets.map((secret, board) => {
        if (solved.has(board)) return '';
        const [clue] = given[board]!;
        const reply =
          clue && fitsClue(feedback, clue, secret)
            ? clue.reply
            : pickReply(feedback, secret, guess, random);
        if (reply === feedback.win) solved.add(board);
        return reply;
      });
      return [joinReplies(replies)];
    });
  }

  private conflictIn(rows: readonly Clue[]): { rows: readonly number[]; text: string } | undefined {
    const { game } = this;
    for (const [board, clues] of cluesByBoard(game.boards, rows).entries()) {
      const gap = rows.findIndex(({ reply }) => game.boards > 1 && splitReply(reply)[board] === '');
      if (gap >= 0 && clues[gap - 1]?.reply !== game.feedback.win)
        return {
          rows: [gap],
          text: `Row ${gap + 1} needs a reply for board ${board + 1}, which is not solved.`,
        };
      if (judgeClues(game, clues).kind !== 'contradiction') continue;
      const conflict = findConflict(game, clues);
      return {
        rows: conflict,
        text: onBoard(game.boards, board, explainConflict(game, clues, conflict)),
      };
    }
    return undefined;
  }

  /** A board has no replies after its win. */
  private endedAtWins(draft: readonly string[]): readonly string[] {
    const { boards, feedback } = this.game;
    if (boards === 1) return draft;
    const rows = draft.map(splitReply);
    const isSolved = (board: number, row: number): boolean =>
      rows.slice(0, row).some((replies) => replies[board] === feedback.win);
    return rows
      .map((replies, row) => replies.map((reply, board) => (isSolved(board, row) ? '' : reply)))
      .filter((replies) => replies.some(Boolean))
      .map(joinReplies);
  }

  private describe(row: number, reply: string): string {
    return describeReplies(showClue(this.game, { guess: this.guesses[row]!, reply }).replies);
  }

  /** @param wrong the first row whose reply was wrong, or -1 */
  private explain(finding: string, wrong: number): Notice {
    if (wrong < 0) return { tone: 'plain', text: finding };
    const undone =
      this.isAlone && wrong < this.lastRow ? ' The guesses after that row are taken back.' : '';
    return { tone: 'plain', text: finding + undone, lasts: 'until-dismissed' };
  }

  /**
   * The rows that count. They end at a win and, if the computer guesses, at the first corrected
   * reply.
   */
  private clues(): Clue[] {
    const clues = this.draft.map((reply, row) => ({ guess: this.guesses[row]!, reply }));
    const last = this.draft.findIndex(
      (reply, row) =>
        reply === this.game.feedback.win || (this.isAlone && row === this.firstCorrected),
    );
    return last < 0 ? clues : clues.slice(0, last + 1);
  }
}
