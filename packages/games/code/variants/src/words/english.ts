import type { Variant } from '@paddock/code-rules';
import { SetupError, type Options } from '@paddock/engine';

interface WordList {
  readonly SECRETS: string;
  /** Every word that may be guessed, with spaces between those that are equally common. */
  readonly BY_WEIGHT: readonly (readonly [weight: number, words: string])[];
}

const BY_LENGTH: Readonly<Record<number, () => Promise<WordList>>> = {
  4: () => import('./length-4.generated.ts'),
  5: () => import('./length-5.generated.ts'),
  6: () => import('./length-6.generated.ts'),
  7: () => import('./length-7.generated.ts'),
  8: () => import('./length-8.generated.ts'),
};

export const ENGLISH: Pick<Variant, 'secrets' | 'guesses' | 'weights'> = {
  secrets: async (options) => (await load(options)).SECRETS.split(' '),
  guesses: async (options) =>
    (await load(options)).BY_WEIGHT.flatMap(([, words]) => words.split(' ')),
  async weights(options) {
    const weights = new Map<string, number>();
    for (const [weight, words] of (await load(options)).BY_WEIGHT) {
      for (const word of words.toUpperCase().split(' ')) weights.set(word, weight);
    }
    return weights;
  },
};

function load({ length }: Options): Promise<WordList> {
  const list = BY_LENGTH[Number(length)];
  if (list) return list();
  throw new SetupError(
    `Our English words have 4 to 8 letters, not ${length}; another length needs a secret list.`,
  );
}
