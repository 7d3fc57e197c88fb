/** The source of a small variant. `name` must need no escaping. */
export function scaffold(name: string): string {
  return `import type { Plugin } from 'paddock';
import { codeRules, type Code } from 'paddock/code-games';

/**
 * The answer to a wrong guess: a number or a short text. A code is a list of places in the
 * alphabet, so that AABC is [0, 0, 1, 2]. This one adds up how far each letter is from the secret's.
 */
function reply(secret: Code, guess: Code): number {
  return secret.reduce((sum, symbol, place) => sum + Math.abs(symbol - guess[place]!), 0);
}

export default {
  name: '${name}',
  apiVersion: 1,
  rules: [
    codeRules({
      id: '${name}',
      description: 'A reply is how many steps through the alphabet the guess is from the secret',
      reply,
      describe: (steps) => \`\${steps} away\`,
    }),
  ],
  presets: [
    {
      id: '${name}',
      description: 'Four letters from A to F, found by their distance',
      rules: '${name}',
      alphabet: 'a-f',
      options: { length: 4 },
    },
  ],
} satisfies Plugin;
`;
}
