import type { Awaitable, Options, OptionSpec } from '@paddock/engine';
import type { Score } from '../bulls-and-cows/score.ts';
import type { Code } from '../code.ts';
import type { Legend, Mark } from '../legend.ts';

export type Reply = string | number | boolean;

const LONGEST_REPLY = 100;

/** A reply as records hold it. */
export function textOf(reply: Reply): string {
  return String(reply) || '-';
}

/** A reply must come back from a record as it went in. */
export function isWritable(text: string): boolean {
  return (
    text !== '' && text.length <= LONGEST_REPLY && text === text.trim() && !/\p{Cc}/u.test(text)
  );
}

/**
 * Codes as they are typed. Given as a function, a list is loaded only when the game is played. The
 * function may throw a `SetupError` to say why it has no list for these options.
 */
export type CodeList = readonly string[] | ((options: Options) => Awaitable<readonly string[]>);

/** All that makes one code game differ from another. Only the first four are needed. */
export interface Variant<R extends Reply = Reply> {
  readonly id: string;
  readonly description: string;
  /**
   * The answer to a wrong guess. It must depend on its arguments and on nothing else. One that reads
   * the codes only through `score(secret, guess)` can be solved at any size.
   */
  reply(secret: Code, guess: Code, options: Options): R;
  /** A reply as people read it. They may type it this way too. */
  describe(reply: R, options: Options): string;

  /** Options of its own, besides those of every code game. */
  readonly options?: readonly OptionSpec[];
  /** Nothing if this is a code, as guess and as secret. Otherwise, the sentence that refuses it. */
  accept?(code: Code, options: Options): string | undefined;
  /** The replies that the maker may give in place of a true one. A right guess is always told so. */
  possibleReplies?(truth: R, options: Options): readonly R[];
  /**
   * With `possibleReplies`: whether the maker of a game played outside Paddock may give the winning reply
   * as a lie for this true reply. Only the assistant uses this.
   */
  mayPassForWin?(truth: R, options: Options): boolean;

  /** The reply to the secret itself, which no other guess may get. It is `win` if this is left out. */
  win?(length: number, options: Options): R;
  /** Reads further ways of typing a reply. */
  parse?(text: string, length: number, options: Options): R | undefined;
  /** How to type a reply, to follow "Type". */
  readonly help?: string;
  /** The bulls and the cows in a reply, where it has them. The boards draw them as marks. */
  score?(reply: R, options: Options): Partial<Score>;
  /** Instead of a score: a mark for each place of the guess. */
  marks?(reply: R, options: Options): readonly Mark[];
  /** Marks of its own, which `marks` may give besides `exact`, `near` and `miss`. */
  readonly legend?: Legend;

  /** Codes may be typed in either letter case, unless this is false. */
  readonly ignoreCase?: boolean;
  /** If this is left out, any guess may be the secret. */
  readonly secrets?: CodeList;
  /** Besides the secrets. If this is left out, any code may be guessed. */
  readonly guesses?: CodeList;
  /**
   * With this, a person's secret may be any of the guesses. It says how common each is, up to 1, by
   * its text in the alphabet's symbols. One that is left out counts as the rarest.
   */
  weights?(options: Options): Awaitable<ReadonlyMap<string, number>>;
}
