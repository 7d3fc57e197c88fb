import { ok, refuse, type Options, type Result } from '@paddock/engine';
import type { CodeSpace } from '../code-space.ts';
import { fewPairs, manyPairs, type Pair } from './reply-samples.ts';
import { isWritable, textOf, type Reply, type Variant } from './variant.ts';

/** Some of a variant's replies, by their text. */
type Sample<R> = ReadonlyMap<string, R>;

/**
 * Finds the reply that a text stands for. A variant does not list its replies, so they are
 * collected from fixed samples of codes. Nothing is learnt from play, so every thread reads a text
 * the same way.
 */
export class ReplyReader<R extends Reply> {
  /** The replies of the first sample, which has all but the rarest. */
  readonly common: Sample<R>;
  private larger: Sample<R> | undefined;
  private readonly spellings = new Map<Sample<R>, Map<string, string>>();

  /** @param repliesTo the true reply to a pair, and those that may be given in its place */
  constructor(
    private readonly variant: Variant<R>,
    private readonly space: CodeSpace,
    private readonly options: Options,
    private readonly repliesTo: (pair: Pair) => readonly R[],
  ) {
    this.common = this.sample(fewPairs(space));
  }

  /** The value that the variant gave, of which a record holds only the text. */
  valueOf(text: string): R {
    const known = this.common.get(text) ?? this.parsedExactly(text);
    if (known !== undefined) return known;
    const literal = literalOf(text);
    if (literal === undefined) return text as R;
    // The text `7` may stand for a number or a string. It gets the type of the known replies that
    // look like it.
    for (const sample of this.samples()) {
      const alike = [...sample].find(([other]) => typeof literalOf(other) === typeof literal);
      if (alike) return sample.get(text) ?? ((alike[1] === alike[0] ? text : literal) as R);
    }
    return literal as R;
  }

  /** Reads a reply as records hold it, as the variant parses it, or as it is described, or else by `otherwise`. */
  parse(typed: string, otherwise: () => Result<string> | undefined): Result<string> {
    const text = typed.trim();
    if (this.common.has(text)) return ok(text);
    const own = this.variant.parse?.(text, this.space.length, this.options);
    if (own !== undefined) return ok(textOf(own));
    for (const sample of this.samples()) {
      const known = sample.has(text) ? text : this.spellingsIn(sample).get(loosely(text));
      if (known !== undefined) return ok(known);
    }
    const other = otherwise();
    if (other) return other;
    // A reply that neither sample has is accepted here, and refused later if no secret fits it.
    return this.mayBeRare(text) ? ok(text) : refuse('That is not a reply in this game.');
  }

  /** The replies of a much larger sample, which is taken on first use. */
  rare(): Sample<R> {
    return (this.larger ??= this.sample(manyPairs(this.space)));
  }

  private mayBeRare(text: string): boolean {
    const common = [...this.common.keys()];
    const isCode = (each: string): boolean => this.space.parse(each, { ignoreCase: true }).ok;
    // A parser that reads all the common replies would have read a rare one too.
    if (this.variant.parse && common.every((each) => this.parsedExactly(each) !== undefined))
      return false;
    return isWritable(text) && !text.startsWith('/') && (!isCode(text) || common.some(isCode));
  }

  private parsedExactly(text: string): R | undefined {
    const value = this.variant.parse?.(text, this.space.length, this.options);
    return value !== undefined && textOf(value) === text ? value : undefined;
  }

  private *samples(): Generator<Sample<R>> {
    yield this.common;
    yield this.rare();
  }

  private sample(pairs: Iterable<Pair>): Sample<R> {
    const { variant, space } = this;
    const values = new Set(variant.win ? [variant.win(space.length, this.options)] : []);
    for (const pair of pairs) for (const value of this.repliesTo(pair)) values.add(value);
    return new Map(Array.from(values, (value) => [textOf(value), value]));
  }

  /** Where two replies have the same spelling, it means the first. */
  private spellingsIn(sample: Sample<R>): Map<string, string> {
    const spellings =
      this.spellings.get(sample) ??
      new Map(
        [...sample]
          .toReversed()
          .flatMap(([text, value]) =>
            [this.variant.describe(value, this.options), text].map(
              (each) => [loosely(each), text] as const,
            ),
          ),
      );
    this.spellings.set(sample, spellings);
    return spellings;
  }
}

/** The number, boolean or empty string that is written as this text, if there is one. */
function literalOf(text: string): Reply | undefined {
  return [Number(text), true, false, ''].find((value) => textOf(value) === text);
}

export function loosely(text: string): string {
  return text
    .toLowerCase()
    .split(/[\s,;="]+/)
    .filter(Boolean)
    .join(' ');
}
