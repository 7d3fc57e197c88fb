import {
  problem,
  type Notice,
  type Preferences,
  type Presenter,
  type Prompt,
  type Reaction,
} from '@paddock/client';
import { BREAKER, MAKER, type Code, type CodeMove } from '@paddock/code-games';
import type { Advice } from '@paddock/code-solver';
import { refuse, type Outcome, type Result } from '@paddock/engine';
import { describeAdvice } from './advice.ts';
import { describeCode, explainRules, nameColours } from './guide.ts';
import { describeEnding, describeOccasion } from './narration.ts';
import { Narrator } from './narrator.ts';
import { endedOnMakersWord, secretOf } from './policy.ts';
import { warnOfContradiction } from './reasoning.ts';
import { ReplySheet } from './reply-sheet.ts';
import type { CodeScene } from './scene.ts';
import { shareText } from './share.ts';

/** One who watches needs time for the computer's reasoning. */
const READING_MS = 1200;
const NEXT_DAILY = 'The next daily comes at midnight; another game today does not count for it.';

/** A code game's presenter. Its boards call the methods that `read` calls for typed text. */
export class CodePresenter implements Presenter {
  /** Present while a person's reply is awaited. */
  sheet: ReplySheet | undefined;
  /** The rows whose replies the maker has put right. */
  corrected: readonly number[] = [];
  private readonly narrator: Narrator;
  /** The warning just given. The same guess again is meant. */
  private warning: string | undefined;

  constructor(
    public scene: CodeScene,
    readonly preferences: () => Preferences,
  ) {
    this.narrator = new Narrator(scene.game, scene.participants);
    this.follow(scene);
  }

  follow(scene: CodeScene): void {
    const { game, view, participants } = (this.scene = scene);
    this.corrected = [...this.corrected, ...(this.sheet?.correctedIn(view) ?? [])].filter(
      (row) => row < view.rows.length,
    );
    this.sheet =
      view.phase === 'reply' && participants.isPerson(MAKER)
        ? new ReplySheet(game, view, !participants.isPerson(BREAKER))
        : undefined;
  }

  news(): string[] {
    const occasion = this.narrator.hasBegun ? undefined : describeOccasion(this.scene);
    return [...(occasion ? [occasion] : []), ...this.narrator.news(this.scene.view)];
  }

  /** Whether the reply that has ended the game may be taken back. */
  get canReopen(): boolean {
    return this.scene.participants.isPerson(MAKER) && endedOnMakersWord(this.scene.view);
  }

  prompt(): Prompt {
    const {
      game,
      view: { phase, rows, pending },
      participants,
      turn,
    } = this.scene;
    const who = participants.viewer === null ? `${participants.name(turn!)}, ` : '';
    if (phase === 'secret')
      return { hidden: true, text: `${who}type a secret unseen, or just Enter to keep it in mind` };
    // A conflict invites the secret, and the guesser is watching.
    if (who && this.sheet?.conflict.length)
      return { hidden: true, text: `${who}a correction or your secret, unseen` };
    const limit = Number.isFinite(game.maxGuesses) ? ` of ${game.maxGuesses}` : '';
    const wanted = pending ? `Reply to ${pending.join('')}` : `Guess ${rows.length + 1}${limit}`;
    return { text: who ? who + wanted.charAt(0).toLowerCase() + wanted.slice(1) : wanted };
  }

  read(text: string): Reaction {
    if (this.sheet) return this.readReply(this.sheet, text);
    const isMaker = this.scene.turn === MAKER;
    if (isMaker && text === '') return this.keep();
    const code = this.readCode(text);
    if (code.ok) return this.enter(code.value);
    // The reason would give away part of a secret that the breaker may be watching for.
    return {
      notice: this.remind(isMaker ? 'That is no code.' : code.reason, this.caseRemedy(text)),
    };
  }

  /** A guess or a secret, whichever is wanted. */
  enter(code: Code): Reaction {
    const { game, turn } = this.scene;
    const checked = (turn === MAKER ? game.space.secrets : game.space).check(code);
    if (!checked.ok)
      return { notice: this.remind(turn === MAKER ? 'That is no code.' : checked.reason) };
    return turn === MAKER ? this.move({ kind: 'secret', code }) : this.guess(code);
  }

  keep(): Reaction {
    return this.move({ kind: 'keep' });
  }

  /** Answers the latest guess, or corrects the reply in an earlier row. Typed text may be the secret. */
  reply(text: string, row: number | undefined = this.sheet?.lastRow): Reaction {
    const { sheet } = this;
    if (!sheet || row === undefined) return {};
    const reply = this.scene.game.feedback.parse(text);
    if (reply.ok) return sheet.write(row, reply.value);
    const secret = this.readSecret(text);
    return secret.ok ? sheet.reveal(secret.value) : { notice: this.remind(reply.reason) };
  }

  remind(reason: string, remedy?: string): Notice {
    const { space, feedback } = this.scene.game;
    return {
      tone: 'problem',
      text: `${reason} Type ${this.sheet ? feedback.help : describeCode(space)}, or quit to leave.`,
      remedy,
    };
  }

  help(): string[] {
    const { game, setup } = this.scene;
    const rule = `${setup.rules.description}.`;
    if (!this.sheet)
      return [
        rule,
        `A guess is ${describeCode(game.space)}. /hint suggests one.`,
        ...nameColours(game),
      ];
    return [
      rule,
      `A reply is ${game.feedback.help}.`,
      'Correct a row with /fix ROW REPLY, or type the secret to see which is wrong.',
    ];
  }

  rules(): string[] {
    return explainRules(this.scene.setup);
  }

  describeHint(advice: Advice & { kind: 'guess' }): Notice {
    const { game, view } = this.scene;
    return {
      tone: 'plain',
      text: describeAdvice(game, game.clues(view), advice),
      move: { kind: 'guess', code: advice.choices[0].guess },
    };
  }

  conclude(outcome: Outcome): Notice {
    const { game, view, participants, daily } = this.scene;
    const secret = secretOf(game, view, participants.isPerson(MAKER));
    const { tone, text } = describeEnding(view, secret, outcome, participants);
    return {
      tone,
      text: daily ? `${text} ${NEXT_DAILY}` : text,
      remedy: this.canReopen ? 'undo-reply' : undefined,
    };
  }

  pauseMs(): number | undefined {
    const {
      view: { phase, rows, kept },
      participants,
    } = this.scene;
    // A reply belongs to the guess before it, and should come at once.
    if (phase !== 'guess') return 0;
    // One who types the replies has read the reasoning by then.
    return rows.length > 0 && !(kept && participants.isPerson(MAKER)) ? READING_MS : undefined;
  }

  share(isAscii: boolean): string {
    return shareText(this.scene, isAscii);
  }

  private guess(code: Code): Reaction {
    const { game, view } = this.scene;
    const move = { kind: 'guess', code } as const;
    // In hard mode the rules refuse such a guess anyway.
    const isWanted = this.preferences().warnOfContradictions && !game.hard;
    const warning = isWanted ? warnOfContradiction(game, game.clues(view), code) : undefined;
    this.warning = warning === this.warning ? undefined : warning;
    if (this.warning === undefined) return this.move(move);
    return {
      notice: { tone: 'problem', text: `${warning} Enter it again to play it anyway.`, move },
    };
  }

  private move(move: CodeMove): Reaction {
    return { intent: { type: 'move', move: this.scene.game.format(move) } };
  }

  private readReply(sheet: ReplySheet, text: string): Reaction {
    const [, revealed] = /^\/reveal\b(.*)$/is.exec(text) ?? [];
    if (revealed !== undefined) {
      const secret = this.readSecret(revealed);
      return secret.ok
        ? sheet.reveal(secret.value)
        : problem(secret.reason, this.caseRemedy(revealed));
    }
    const [isFix, number, correction = text] = /^\/fix\b\s*(\d*)[\s:=]*(.*)$/is.exec(text) ?? [];
    const row = isFix ? Number(number) - 1 : sheet.lastRow;
    if (row >= 0 && row <= sheet.lastRow) return this.reply(correction, row);
    return problem(`Type /fix, a row from 1 to ${sheet.lastRow + 1}, and its right reply.`);
  }

  private readSecret(text: string): Result<Code> {
    const code = this.readCode(text);
    return code.ok ? this.scene.game.space.secrets.check(code.value) : code;
  }

  private readCode(text: string): Result<Code> {
    if (text.startsWith('/')) return refuse('That is no command here; /help lists them.');
    return this.scene.game.space.parse(text, this.preferences());
  }

  /** For text that would read otherwise if letter case were ignored. */
  private caseRemedy(text: string): string | undefined {
    const [strict, lenient] = [this.preferences().ignoreCase, true].map((ignoreCase) =>
      JSON.stringify(this.scene.game.space.parse(text, { ignoreCase })),
    );
    return strict === lenient ? undefined : 'ignore-case';
  }
}
