import {
  BREAKER,
  judgeClues,
  MAKER,
  type Clue,
  type Code,
  type CodeGame,
  type CodeView,
} from '@paddock/code-games';
import type { Advice } from '@paddock/code-solver';
import {
  choiceOf,
  messageOf,
  ok,
  refuse,
  type GameChoice,
  type Match,
  type Outcome,
  type Result,
  type Seat,
} from '@paddock/engine';
import type { Cast } from '../cast.ts';
import { problem, type Dialogue, type Hint, type Reaction, type Tally } from '../dialogue.ts';
import type { Notice, Prompt } from '../front-end.ts';
import { describeAdvice } from './advice.ts';
import { describeEnding, nameColours } from './narration.ts';
import { Narrator } from './narrator.ts';
import { warnOfContradiction } from './reasoning.ts';
import { ReplySheet } from './reply-sheet.ts';

export interface CodePreferences {
  readonly ignoreCase: boolean;
  /** Ask again before playing a guess that an earlier row rules out. */
  readonly warnOfContradictions?: boolean;
  /** The solver's `assist`, on another thread. Without it there are no hints. */
  readonly advise?: (
    choice: GameChoice,
    clues: readonly Clue[],
    signal: AbortSignal,
  ) => Promise<Advice>;
}

const CORRECTIONS = 'Correct a row with /fix ROW REPLY, or type the secret to see which is wrong.';

export class CodeDialogue implements Dialogue {
  readonly scoreName: string = 'Guesses used';
  /** Present while a maker's reply is awaited. */
  sheet: ReplySheet | undefined;
  readonly ignoreCase: boolean;
  private readonly narrator: Narrator;
  /** The warning just given. The same guess again is meant. */
  private warning: string | undefined;

  constructor(
    private readonly match: Match,
    readonly game: CodeGame,
    private readonly cast: Cast,
    private readonly preferences: CodePreferences,
  ) {
    this.ignoreCase = preferences.ignoreCase;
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
    if (code.ok && seat === BREAKER) return this.hearGuess(code.value);
    if (code.ok) return { kind: 'move', move: { kind: 'secret', code: code.value } };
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
    if (!this.sheet)
      return [
        rule,
        `A code is ${space.describe()}. /hint suggests one.`,
        ...nameColours(this.game),
      ];
    return [rule, `A reply is ${feedback.help}.`, CORRECTIONS];
  }

  async hint(signal: AbortSignal): Promise<Result<Hint>> {
    const { game, preferences } = this;
    const view = this.view();
    if (view.phase !== 'guess' || !preferences.advise) return refuse('There is no hint to give.');
    const clues = game.clues(view);
    try {
      const advice = await preferences.advise(choiceOf(this.match.setup), clues, signal);
      const text = describeAdvice(game, clues, advice);
      if (advice.kind !== 'guess') return refuse(text);
      return ok({ text, move: { kind: 'guess', code: advice.choices[0].guess } });
    } catch (error) {
      return refuse(messageOf(error));
    }
  }

  /** A breaker takes back a guess and a maker a reply. The secret stays. */
  isUndoPoint(_: Seat, { phase }: CodeView): boolean {
    return phase === this.view().phase;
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

  private hearGuess(code: Code): Reaction {
    const { game, warning: given } = this;
    const move = { kind: 'guess', code };
    // In hard mode the rules refuse such a guess anyway.
    const isWanted = this.preferences.warnOfContradictions && !game.hard;
    const warning = isWanted ? warnOfContradiction(game, game.clues(this.view()), code) : undefined;
    this.warning = warning === given ? undefined : warning;
    if (this.warning === undefined) return { kind: 'move', move };
    const text = `${warning} Enter it again to play it anyway.`;
    return { kind: 'notice', notice: { tone: 'problem', text, move } };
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
