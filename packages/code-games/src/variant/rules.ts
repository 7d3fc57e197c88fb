import { ok, refuse, type Result, type Rules } from '@paddock/engine';
import { CodeSpace, type Traits } from '../code-space.ts';
import type { Code } from '../code.ts';
import { CODE_RULES, gameFor, spaceFor } from '../common-rules.ts';
import type { CodeGame } from '../game.ts';
import type { Piece } from '../symbols.ts';
import { VariantFeedback } from './feedback.ts';
import { ListedSpace } from './listed-space.ts';
import type { CodeList, Reply, Variant } from './variant.ts';

/** Makes a whole code game, with the usual options, from the way that it replies. */
export function codeRules<R extends Reply>(variant: Variant<R>): Rules<Piece, CodeGame> {
  for (const method of ['reply', 'describe'] as const) {
    if (typeof variant[method] !== 'function')
      throw new TypeError(`codeRules needs a ${method} function.`);
  }
  return {
    ...CODE_RULES,
    id: variant.id,
    description: variant.description,
    async setUp(pieces, options) {
      const whole = spaceFor(pieces, options, variant.ignoreCase);
      const space = whole.ok ? await narrow(whole.value, variant) : whole;
      return space.ok
        ? ok(gameFor(space.value, new VariantFeedback(variant, space.value), options))
        : space;
    },
  };
}

async function narrow(
  whole: CodeSpace,
  variant: Pick<Variant, 'id' | 'ignoreCase' | 'secrets' | 'guesses'>,
): Promise<Result<CodeSpace>> {
  const guesses = await load(whole, variant.guesses);
  const secrets = await load(whole, variant.secrets);
  if (!secrets && !guesses) return ok(whole);
  if ((secrets ?? guesses)?.length === 0)
    return refuse(`The rules ${variant.id} list no secret of ${whole.describe()}.`);

  const plain: Traits = { ignoreCase: variant.ignoreCase ?? false, looks: whole.looks };
  const traits = {
    ...plain,
    secrets: secrets && new ListedSpace(whole, plain, secrets, 'secrets'),
  };
  if (guesses)
    return ok(new ListedSpace(whole, traits, [...guesses, ...(secrets ?? [])], 'guesses'));
  return ok(new CodeSpace(whole.symbols, whole.length, whole.repeats, traits));
}

/** Entries that the options rule out, such as those of another length, are passed over. */
async function load(whole: CodeSpace, list: CodeList | undefined): Promise<Code[] | undefined> {
  const texts = typeof list === 'function' ? await list() : list;
  return texts
    ?.map((text) => whole.parse(text, { ignoreCase: true }))
    .flatMap((code) => (code.ok ? [code.value] : []));
}
