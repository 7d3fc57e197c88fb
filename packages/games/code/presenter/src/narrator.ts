import type { Participants } from '@paddock/client';
import { BREAKER, MAKER, type CodeGame, type CodeView } from '@paddock/code-rules';
import { describeCode, describeTerms, nameColours } from './guide.ts';
import { nameMarks } from './marks.ts';
import {
  describeOccasion,
  describeProbe,
  quitCaveat,
  samplingCaveat,
  UNDECIDED,
} from './narration.ts';
import { describeReplying } from './prompts.ts';
import { describeReplies, guessesOf, repliesOf } from './replies.ts';
import type { CodeScene } from './scene.ts';

/** Tells a code game in lines, leaving out what the people have just typed themselves. */
export class Narrator {
  private told: CodeView | undefined;

  private readonly game: CodeGame;
  private participants: Participants;
  private readonly occasion: string | undefined;

  constructor(scene: CodeScene) {
    this.game = scene.game;
    this.participants = scene.participants;
    this.occasion = describeOccasion(scene);
  }

  news(scene: CodeScene): string[] {
    const { view, participants } = scene;
    const { told } = this;
    this.participants = participants;
    this.told = view;
    const lines = told ? [] : this.introduce(view);
    // Whether a daily has been seen before is known only once its secret has been drawn.
    const occasion = describeOccasion(scene);
    if (told?.phase === 'secret' && occasion && occasion !== this.occasion) lines.push(occasion);
    if (view.kept && !told?.kept) lines.push(...this.explainReplying());
    for (let row = told?.rows.length ?? 0; row < view.rows.length; row++) {
      lines.push(...this.tellRow(view, row, told));
    }
    const isNewGuess = view.pending && !(told?.pending && told.rows.length === view.rows.length);
    if (isNewGuess && !(told && this.participants.isHere(BREAKER))) {
      lines.push(...this.tellGuess(view, view.rows.length));
    }
    if (view.undecided && !told?.undecided) lines.push(UNDECIDED);
    return lines;
  }

  private introduce(view: CodeView): string[] {
    const { game, participants } = this;
    const terms = describeTerms(game).join(', ');
    const code = `${describeCode(game.space).replace(/^(?=\d)/, 'a code of ')}${terms && ` (${terms})`}`;
    const opening =
      participants.viewer === MAKER && (view.phase === 'secret' || view.kept)
        ? `Think of ${code}.`
        : `${participants.subject(MAKER)} ${participants.viewer === MAKER ? 'make' : 'makes'} ${code.replace(/^(?!a code)/, 'the code, ')}.`;
    const help =
      participants.here.length > 0 &&
      `Type /help for help, or quit to leave. ${quitCaveat(game) ?? ''}`.trim();
    return [
      this.occasion,
      opening,
      ...nameColours(game),
      ...nameMarks(game),
      samplingCaveat(game, participants),
      help,
    ].filter((line) => typeof line === 'string');
  }

  private explainReplying(): string[] {
    if (!this.participants.isHere(MAKER)) return [];
    const otherwise = this.participants.isPerson(BREAKER) ? '' : '; or type the secret, and watch';
    return [`Answer each guess with ${describeReplying(this.game)}${otherwise}.`];
  }

  private tellRow(view: CodeView, row: number, told: CodeView | undefined): string[] {
    const played = view.rows[row]!;
    const words = describeReplies(repliesOf(played));
    if (played.given) return [`Given ${row + 1}: ${played.guess.join('')}, ${words}`];
    const wasShown = told?.pending && row === told.rows.length;
    const wasTyped = told && !view.kept && this.participants.isHere(BREAKER);
    if (!wasShown && !wasTyped) return [...this.tellGuess(view, row), words];
    // The winning guess gets its congratulations instead.
    return played.reply === this.game.feedback.win ? [] : [words];
  }

  private tellGuess(view: CodeView, row: number): string[] {
    const guess = view.rows[row]?.guess ?? view.pending ?? [];
    const probe = this.participants.isPerson(BREAKER)
      ? undefined
      : describeProbe(this.game, view, row);
    return [
      `Guess ${row + 1 - (view.rows.length - guessesOf(view).length)}: ${guess.join('')}`,
      ...(probe ? [probe] : []),
    ];
  }
}
