import {
  BREAKER,
  judgeClues,
  MAKER,
  type Code,
  type CodeGame,
  type CodeView,
} from '@paddock/code-games';
import { refuse, type Match, type Outcome, type Result, type Seat } from '@paddock/engine';
import type { Cast } from '../cast.ts';
import { problem, type Dialogue, type Reaction, type Tally } from '../dialogue.ts';
import type { Notice, Prompt } from '../front-end.ts';
import { describeEnding, nameColours } from './narration.ts';
import { Narrator } from './narrator.ts';
import { ReplySheet } from './reply-sheet.ts';

const CORRECTIONS = 'Correct a row with /fix ROW REPLY, or type the secret to see which is wrong.';

export class CodeDialogue implements Dialogue {
  readonly scoreName: string = 'Guesses used';
  /** Present while a maker's reply is awaited. */
  sheet: ReplySheet | undefined;
  private readonly narrator: Narrator;

  constructor(
    private readonly match: Match,
    readonly game: CodeGame,
    private readonly cast: Cast,
    readonly ignoreCase: boolean,
  ) {
    this.narrator = new Narrator(game, cast);
  }

  /** The board as it may be shown. */
  view(seat: Seat | null = this.cast.viewer): CodeView {
    return this.match.view(seat) as CodeView;
  }

  news(): string[] {
    const view = this.view();
    this.sheet =
      view.phase === 'reply' && this.cast.isPerson(MAKER)
        ? new ReplySheet(this.game, view)
        : undefined;
    return this.narrator.news(view);
  }

  /** With no one to hide it from, the secret stays in the head; it can be typed at any reply. */
  obviousMove(): unknown {
    const isAlone = this.view().phase === 'secret' && !this.cast.isPerson(BREAKER);
    return isAlone ? { kind: 'keep' } : undefined;
  }

  prompt(seat: Seat): Prompt {
    const { phase, rows, pending } = this.view();
    const who = this.cast.viewer === null ? `${this.cast.name(seat)}, ` : '';
    if (phase === 'secret') {
      return {
        seat,
        hidden: true,
        text: `${who}type a secret unseen, or just Enter to keep it in mind`,
      };
    }
    const limit = Number.isFinite(this.game.maxGuesses) ? ` of ${this.game.maxGuesses}` : '';
    const wanted = pending ? `Reply to ${pending.join('')}` : `Guess ${rows.length + 1}${limit}`;
    return { seat, text: who ? who + wanted.charAt(0).toLowerCase() + wanted.slice(1) : wanted };
  }

  hear(text: string, seat: Seat): Reaction {
    if (this.sheet) return this.hearReply(this.sheet, text);
    if (seat === MAKER && text === '') return { kind: 'move', move: { kind: 'keep' } };
    const code = seat === MAKER ? this.readSecret(text) : this.readCode(text);
    const kind = seat === MAKER ? 'secret' : 'guess';
    if (code.ok) return { kind: 'move', move: { kind, code: code.value } };
    // The reason would give away part of a secret that the breaker may be watching for.
    return problem(
      this.remind(seat === MAKER ? `That is no code.${this.caseHint(text)}` : code.reason),
    );
  }

  remind(reason: string): string {
    const { space, feedback } = this.game;
    return `${reason} Type ${this.sheet ? feedback.help : space.describe()}, or quit to leave.`;
  }

  help(): string[] {
    const { feedback, space } = this.game;
    const rule = `${this.match.setup.rules.description}.`;
    if (!this.sheet) return [rule, `A code is ${space.describe()}.`, ...nameColours(this.game)];
    return [rule, `A reply is ${feedback.help}.`, CORRECTIONS];
  }

  conclude(outcome: Outcome): Notice {
    return describeEnding(this.view(), this.secret(), outcome, this.cast);
  }

  tally(_: Outcome, seat: Seat): Tally {
    const { rows, ending } = this.view();
    if (seat === MAKER) return { points: 0, unfinished: false };
    return { points: rows.length, unfinished: ending !== 'broken' };
  }

  partingWords(): string | null | undefined {
    if (this.view().phase === 'secret') return undefined;
    const secret = this.secret();
    return secret === undefined ? null : `The secret was ${secret}.`;
  }

  /** A program that kept its secret never chose one, so any code that fits its replies will do. */
  private secret(): string | undefined {
    const view = this.view(MAKER);
    if (view.secret || !view.kept || this.cast.isPerson(MAKER)) return view.secret?.join('');
    const verdict = judgeClues(this.game, this.game.clues(view));
    return verdict.kind === 'fits' ? this.game.space.format(verdict.code) : undefined;
  }

  private hearReply(sheet: ReplySheet, text: string): Reaction {
    const [, revealed] = /^\/reveal\b(.*)$/is.exec(text) ?? [];
    const secret = this.readSecret(revealed ?? text);
    if (revealed !== undefined)
      return secret.ok ? sheet.reveal(secret.value) : problem(secret.reason);

    const [isFix, number, correction] = /^\/fix\b\s*(\d*)[\s:=]*(.*)$/is.exec(text) ?? [];
    const row = isFix ? Number(number) - 1 : sheet.lastRow;
    if (row < 0 || row > sheet.lastRow) {
      return problem(`Type /fix, a row from 1 to ${sheet.lastRow + 1}, and its right reply.`);
    }
    const reply = this.game.feedback.parse(correction ?? text);
    if (!reply.ok)
      return secret.ok ? sheet.reveal(secret.value) : problem(this.remind(reply.reason));

    const reaction = sheet.write(row, reply.value);
    const isStuck = reaction.kind === 'notice' && sheet.conflict.length > 0;
    return isStuck ? problem(`${reaction.notice.text} ${CORRECTIONS}`) : reaction;
  }

  private readSecret(text: string): Result<Code> {
    const code = this.readCode(text);
    return code.ok ? this.game.space.secrets.check(code.value) : code;
  }

  private readCode(text: string): Result<Code> {
    if (text.startsWith('/')) return refuse('That is no command here; /help lists them.');
    const code = this.game.space.parse(text, { ignoreCase: this.ignoreCase });
    return code.ok ? code : refuse(code.reason + this.caseHint(text));
  }

  private caseHint(text: string): string {
    const [strict, lenient] = [this.ignoreCase, true].map((ignoreCase) =>
      JSON.stringify(this.game.space.parse(text, { ignoreCase })),
    );
    return strict === lenient ? '' : ' Letter case counts unless you start with --ignore-case.';
  }
}
