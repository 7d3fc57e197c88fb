import { ok, quote, series, type Options, type Result } from '@paddock/engine';
import { marksFor } from '../bulls-and-cows/marks.ts';
import type { Score } from '../bulls-and-cows/score.ts';
import type { CodeSpace } from '../code-space.ts';
import { isSame, type Code } from '../code.ts';
import type { Feedback, Mark } from '../feedback.ts';
import { everyMarking, markPlaces } from '../marks/mark-places.ts';
import { goesByScore, needsSearch, searchOfCounts, type CountSearch } from './count-search.ts';
import { loosely, ReplyReader } from './reply-reader.ts';
import { isWritable, textOf, type Reply, type Variant } from './variant.ts';

const PLAIN_WIN = { text: 'win', words: 'Correct' };

/** What a maker may say for one true reply. */
interface Choices<R> {
  readonly texts: readonly string[];
  /** The truth, and then the variant's own values for those texts. */
  readonly values: readonly R[];
}

/** A variant's replies. What one means follows from its text and the rules, whatever has been played. */
export class VariantFeedback<R extends Reply> implements Feedback {
  readonly win: string;
  readonly replies: readonly string[];
  readonly help: string;
  readonly marksPlaces: boolean;
  readonly usesMarkPlaces: boolean;
  readonly goesByScore: boolean;
  readonly possibleReplies: Feedback['possibleReplies'];
  readonly withFalseWins: Feedback['withFalseWins'];
  readonly rawReply: (secret: Code, guess: Code) => R;
  readonly search?: CountSearch['search'];
  readonly searchesPlaces?: boolean;
  private readonly reader: ReplyReader<R>;
  private readonly choices = new Map<R, Choices<R>>();
  private readonly texts = new Map<R, string>();
  private readonly withFalseWin = new Map<string, Feedback>();
  private truths: Map<string, string[]> | undefined;

  /** @param falseWin the text of a false claim of a win, if the maker may make one */
  constructor(
    private readonly variant: Variant<R>,
    private readonly space: CodeSpace,
    private readonly options: Options,
    private readonly falseWin?: string,
  ) {
    this.win = variant.win ? this.write(variant.win(space.length)) : PLAIN_WIN.text;
    this.marksPlaces = variant.marks !== undefined;
    this.usesMarkPlaces = (variant.reply as unknown) === markPlaces && this.win !== PLAIN_WIN.text;
    const won = [this.win];
    this.possibleReplies = variant.possibleReplies
      ? (secret, guess) =>
          isSame(secret, guess) ? won : this.choicesFor(this.rawReply(secret, guess)).texts
      : undefined;
    this.withFalseWins =
      variant.possibleReplies && variant.mayPassForWin ? (text) => this.allowing(text) : undefined;
    this.goesByScore = goesByScore(variant, space.length, options);
    this.rawReply = (secret, guess) => variant.reply(secret, guess, options);
    this.reader = new ReplyReader(variant, space, ([secret, guess]) =>
      isSame(secret, guess) ? [] : this.choicesFor(this.rawReply(secret, guess)).values,
    );
    this.replies = [...new Set([...this.reader.common.keys(), this.win])];
    const examples = this.replies
      .filter((reply) => reply !== this.win)
      .slice(0, 3)
      .toSorted();
    this.help =
      variant.help ?? `a reply such as ${series(examples, 'or')} (${this.win} if it is right)`;
    if (needsSearch(space) && falseWin === undefined)
      Object.assign(this, searchOfCounts(variant, space, options, this.win));
  }

  reply(secret: Code, guess: Code): string {
    if (isSame(secret, guess)) return this.win;
    return this.writeTruth(this.variant.reply(secret, guess, this.options));
  }

  parse(text: string): Result<string> {
    const isPlainWin =
      !this.variant.win && Object.values(PLAIN_WIN).map(loosely).includes(loosely(text));
    const read = this.reader.parse(text);
    // The variant may have a reply of its own that is spelt so.
    return isPlainWin && !(read.ok && this.reader.common.has(read.value)) ? ok(this.win) : read;
  }

  describe(reply: string): string {
    const words = this.ask(reply, (value) => this.variant.describe(value));
    return words ?? (reply === this.win ? PLAIN_WIN.words : quote(reply));
  }

  scoreOf(reply: string): Partial<Score> {
    return this.ask(reply, (value) => this.variant.score?.(value)) ?? {};
  }

  marks(reply: string): readonly Mark[] {
    const { variant, space } = this;
    if (!variant.score && !variant.marks) return [];
    const own = this.ask(reply, (value) => variant.marks?.(value));
    if (own && (this.reader.common.has(reply) || own.every(Boolean))) return own;
    return marksFor(
      reply === this.win ? { bulls: space.length } : this.scoreOf(reply),
      space.length,
    );
  }

  truthsBehind(reply: string): readonly string[] {
    if (!this.variant.possibleReplies) return [reply];
    return (this.truths ??= this.truthsByReply()).get(reply) ?? [];
  }

  /** A rare reply cannot be told from a mistyped one, of which the variant need make no sense. */
  private ask<T>(reply: string, question: (value: R) => T): T | undefined {
    const text = reply === this.falseWin ? this.win : reply;
    if (text === this.win && !this.variant.win) return undefined;
    try {
      return question(this.reader.valueOf(text));
    } catch (thrown) {
      if (this.reader.common.has(text)) throw thrown;
      return undefined;
    }
  }

  /** `possibleReplies` is asked directly, as it need make no sense of marks that never occur. */
  private truthsByReply(): Map<string, string[]> {
    const { variant, options, space, win } = this;
    const truths = new Map([[win, [win]]]);
    for (const truth of everyMarking(space.length)) {
      if (truth === win) continue;
      const lies = variant.possibleReplies!(truth as R, options) as readonly string[];
      for (const reply of [...lies.filter((lie) => lie !== win), ...this.falseWinFor(truth as R)]) {
        const known = truths.get(reply);
        if (!known) truths.set(reply, [truth]);
        else if (known.at(-1) !== truth) known.push(truth);
      }
    }
    return truths;
  }

  /** @param truth the reply to a wrong guess */
  private choicesFor(truth: R): Choices<R> {
    const known = this.choices.get(truth);
    if (known) return known;
    const told = quote(this.writeTruth(truth));
    const values = this.variant.possibleReplies?.(truth, this.options) ?? [truth];
    const listed = values.map((value) => this.write(value));
    if (listed.length === 0) throw this.fault(`allow no reply in place of ${told}`);
    if (listed.includes(this.win)) throw this.fault(`allow the winning reply in place of ${told}`);
    const choices = {
      texts: [...new Set(listed), ...this.falseWinFor(truth)],
      values: [truth, ...values],
    };
    this.choices.set(truth, choices);
    return choices;
  }

  private falseWinFor(truth: R): string[] {
    const { falseWin, variant, options } = this;
    return falseWin !== undefined && variant.mayPassForWin!(truth, options) ? [falseWin] : [];
  }

  private allowing(falseWin: string): Feedback {
    const { variant, space, options, withFalseWin } = this;
    if (!withFalseWin.has(falseWin))
      withFalseWin.set(falseWin, new VariantFeedback(variant, space, options, falseWin));
    return withFalseWin.get(falseWin)!;
  }

  private writeTruth(value: R): string {
    const text = this.texts.get(value) ?? this.write(value);
    if (text !== this.win) return text;
    throw this.fault(`give the winning reply, ${quote(text)}, to a guess that is not the secret`);
  }

  private write(value: R): string {
    const known = this.texts.get(value);
    if (known !== undefined) return known;
    const text = textOf(value);
    if (!['string', 'number', 'boolean'].includes(typeof value) || !isWritable(text)) {
      throw this.fault(
        `give the reply ${quote(text)}, which is not a number or a short line of text`,
      );
    }
    this.texts.set(value, text);
    return text;
  }

  private fault(deed: string): Error {
    return new Error(`The rules ${this.variant.id} ${deed}.`);
  }
}
