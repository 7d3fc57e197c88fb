import {
  ok,
  quote,
  refuse,
  seededRandom,
  series,
  type Options,
  type Result,
} from '@paddock/engine';
import { marksFor } from '../bulls-and-cows/marks.ts';
import type { Score } from '../bulls-and-cows/score.ts';
import type { CodeSpace } from '../code-space.ts';
import { isSame, type Code } from '../code.ts';
import { repliesTo, type Feedback, type Mark } from '../feedback.ts';
import { everyMarking, markPlaces } from '../marks/mark-places.ts';
import { goesByScore, needsSearch, searchOfCounts, type CountSearch } from './count-search.ts';
import { textOf, type Reply, type Variant } from './variant.ts';

const PLAIN_WIN = 'win';
const PAIRS_SAMPLED = 1000;
const LONGEST_REPLY = 100;

/** A variant's replies. They are learnt as they occur, since a function cannot be asked for its range. */
export class VariantFeedback<R extends Reply> implements Feedback {
  readonly win: string;
  readonly help: string;
  readonly marksPlaces: boolean;
  readonly usesMarkPlaces: boolean;
  readonly goesByScore: boolean;
  readonly possibleReplies: Feedback['possibleReplies'];
  readonly rawReply: (secret: Code, guess: Code) => R;
  readonly search?: CountSearch['search'];
  readonly searchesPlaces?: boolean;
  private readonly choices = new Map<string, readonly string[]>();
  private readonly texts = new Map<R, string>();
  private readonly values = new Map<string, R>();

  constructor(
    private readonly variant: Variant<R>,
    private readonly space: CodeSpace,
    private readonly options: Options,
  ) {
    this.win = variant.win ? this.write(variant.win(space.length)) : PLAIN_WIN;
    this.marksPlaces = variant.marks !== undefined;
    this.usesMarkPlaces = (variant.reply as unknown) === markPlaces && this.win !== PLAIN_WIN;
    this.possibleReplies = variant.possibleReplies
      ? (secret, guess) => this.choicesFor(this.reply(secret, guess))
      : undefined;
    this.goesByScore = goesByScore(variant, space.length, options);
    this.rawReply = (secret, guess) => variant.reply(secret, guess, options);
    this.sampleReplies();
    const examples = this.replies
      .filter((reply) => reply !== this.win)
      .slice(0, 3)
      .toSorted();
    this.help =
      variant.help ?? `a reply such as ${series(examples, 'or')} (${this.win} if it is right)`;
    if (needsSearch(space)) Object.assign(this, searchOfCounts(variant, space, options, this.win));
  }

  get replies(): readonly string[] {
    return [...new Set([...this.values.keys(), this.win])];
  }

  reply(secret: Code, guess: Code): string {
    if (isSame(secret, guess)) return this.win;
    const value = this.variant.reply(secret, guess, this.options);
    const text = this.texts.get(value) ?? this.write(value);
    if (text !== this.win) return text;
    throw this.fault(`give the winning reply, ${quote(text)}, to a guess that is not the secret`);
  }

  parse(text: string): Result<string> {
    const { variant, space } = this;
    if (this.values.has(text)) return ok(text);
    const own = variant.parse?.(text.trim(), space.length);
    if (own !== undefined) return ok(this.write(own));
    const typed = loosely(text);
    const known = this.replies.find((reply) =>
      [reply, this.describe(reply)].map(loosely).includes(typed),
    );
    if (known !== undefined) return ok(known);
    // It may be a rare reply that has not occurred yet. Whether a secret fits it will tell.
    const mayBeRare =
      !variant.parse && isWritable(text.trim()) && !space.parse(text, { ignoreCase: true }).ok;
    return mayBeRare && !text.startsWith('/')
      ? ok(text.trim())
      : refuse('That is not a reply in this game.');
  }

  describe(reply: string): string {
    const value = this.values.get(reply);
    if (value !== undefined) return this.variant.describe(value);
    return reply === this.win ? 'Correct' : quote(reply);
  }

  scoreOf(reply: string): Partial<Score> {
    const value = this.values.get(reply);
    return (value === undefined ? undefined : this.variant.score?.(value)) ?? {};
  }

  marks(reply: string): readonly Mark[] {
    const { variant, space } = this;
    const value = this.values.get(reply);
    if (value !== undefined && variant.marks) return variant.marks(value);
    if (!variant.score && !variant.marks) return [];
    return marksFor(
      reply === this.win ? { bulls: space.length } : this.scoreOf(reply),
      space.length,
    );
  }

  truthsBehind(reply: string): readonly string[] {
    const { variant, options, space, win } = this;
    if (!variant.possibleReplies || reply === win) return [reply];
    // `possibleReplies` is asked directly, as it need make no sense of marks that never occur.
    return everyMarking(space.length).filter(
      (truth) =>
        truth !== win && variant.possibleReplies!(truth as R, options).includes(reply as R),
    );
  }

  /** A right guess is always told so. */
  private choicesFor(truth: string): readonly string[] {
    const known = this.choices.get(truth);
    if (known) return known;
    const listed =
      truth === this.win
        ? [truth]
        : this.variant.possibleReplies!(this.values.get(truth)!, this.options).map((value) =>
            this.write(value),
          );
    if (listed.length === 0) throw this.fault(`allow no reply in place of ${quote(truth)}`);
    if (truth !== this.win && listed.includes(this.win))
      throw this.fault(`allow the winning reply in place of ${quote(truth)}`);
    const choices = [...new Set(listed)];
    this.choices.set(truth, choices);
    return choices;
  }

  private write(value: R): string {
    const text = textOf(value);
    if (!['string', 'number', 'boolean'].includes(typeof value) || !isWritable(text)) {
      throw this.fault(
        `give the reply ${quote(text)}, which is not a number or a short line of text`,
      );
    }
    this.texts.set(value, text);
    this.values.set(text, value);
    return text;
  }

  /** Guesses close to the secret get the rarest replies, so each pair is tried at every distance. */
  private sampleReplies(): void {
    const { space } = this;
    const random = seededRandom('replies');
    const isCode = (code: Code): boolean =>
      space.isListed ? space.numberOf(code) >= 0 : space.check(code).ok;
    for (let pairs = 0; pairs < PAIRS_SAMPLED; pairs++) {
      const [secret, guess] = [space.secrets.pick(random), space.pick(random)];
      const shared = pairs % space.length;
      const nearer = [...secret.slice(0, shared), ...guess.slice(shared)];
      repliesTo(this, secret, isCode(nearer) ? nearer : guess);
    }
  }

  private fault(deed: string): Error {
    return new Error(`The rules ${this.variant.id} ${deed}.`);
  }
}

/** It must come back from a record as it went in. */
function isWritable(text: string): boolean {
  return (
    text !== '' && text.length <= LONGEST_REPLY && text === text.trim() && !/\p{Cc}/u.test(text)
  );
}

function loosely(text: string): string {
  return text
    .toLowerCase()
    .split(/[\s,;="]+/)
    .filter(Boolean)
    .join(' ');
}
