import { quote, refuse, type Random, type Result } from '@paddock/engine';
import { CodeSpace, type Traits } from '../code-space.ts';
import type { Code } from '../code.ts';

/** The codes of a list, such as the words of a language. */
export class ListedSpace extends CodeSpace {
  override readonly size: number;
  private readonly list: readonly Code[];
  private readonly numbers: ReadonlyMap<string, number>;

  /** @param role what the list holds, for the sentence that refuses a code */
  constructor(
    { symbols, length, repeats }: CodeSpace,
    traits: Traits,
    codes: readonly Code[],
    private readonly role: 'secrets' | 'guesses',
  ) {
    super(symbols, length, repeats, traits);
    const byKey = new Map(codes.map((code) => [keyOf(code), code]));
    const keys = [...byKey.keys()].toSorted();
    this.list = keys.map((key) => byKey.get(key)!);
    this.numbers = new Map(keys.map((key, number) => [key, number]));
    this.size = keys.length;
  }

  override at(number: number): Code {
    return this.list[number]!;
  }

  override numberOf(code: Code): number {
    return this.numbers.get(keyOf(code)) ?? -1;
  }

  override pick(random: Random): Code {
    return random.pick(this.list);
  }

  override check(code: Code): Result<Code> {
    const checked = super.check(code);
    if (!checked.ok || this.numberOf(code) >= 0) return checked;
    return refuse(`${quote(this.format(code))} is not in this game's list of ${this.role}.`);
  }
}

/** Keys sort as their codes do. */
function keyOf(code: Code): string {
  return String.fromCharCode(...code);
}
