export type Kind = 'reply' | 'words' | 'strategy' | 'family';

/** A plugin to start from. Its name must need no escaping. */
interface Scaffold {
  readonly source: (name: string) => string;
  readonly toEdit: string;
  /** The name is a role's, and not a game's. */
  readonly isRole?: boolean;
  /** What to try first, and what for. */
  readonly commands: (name: string) => [call: string, purpose: string][];
}

const forCodeGame: Scaffold['commands'] = (name) => [
  [`paddock play ${name}`, 'play it'],
  [`paddock-solver evaluate ${name}`, 'let the solver play it'],
];

export const SCAFFOLDS: Readonly<Record<Kind, Scaffold>> = {
  reply: { source: replySource, toEdit: 'its reply function', commands: forCodeGame },
  words: { source: wordsSource, toEdit: 'its words and letters', commands: forCodeGame },
  strategy: {
    source: strategySource,
    toEdit: 'its cost function',
    isRole: true,
    commands: (name) => [
      [`paddock play --maker computer --breaker ${name}`, 'watch it'],
      [`paddock-solver evaluate --strategy ${name}`, 'try it on every secret'],
    ],
  },
  family: {
    source: familySource,
    toEdit: 'its state and moves',
    commands: (name) => [[`paddock play ${name}`, 'play it']],
  },
};

function replySource(name: string): string {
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

function wordsSource(name: string): string {
  return `import type { Plugin } from 'paddock';
import { codeRules, markPlaces } from 'paddock/code-games';

/** Every letter that a word may have. check-plugin names the words that these cannot spell. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const SECRETS = \`bison camel crane eagle goose horse hyena koala lemur llama moose mouse otter panda
  raven robin shark sheep skunk sloth snail snake tiger whale zebra\`.split(/\\s+/);

export default {
  name: '${name}',
  apiVersion: 1,
  alphabets: [
    { id: '${name}-letters', family: 'code', description: 'The letters of ${name}', pieces: [...LETTERS] },
  ],
  rules: [
    codeRules({
      id: '${name}',
      description: 'Each letter is a hit, near (elsewhere in the word) or a miss',
      reply: markPlaces,
      secrets: SECRETS,
      // Words that may be guessed besides the secrets.
      guesses: ['adieu', 'least', 'notes', 'raise', 'round', 'stomp'],
    }),
  ],
  presets: [
    {
      id: '${name}',
      description: 'An animal of five letters, in six guesses',
      rules: '${name}',
      alphabet: '${name}-letters',
      options: { length: 5, maxGuesses: 6 },
    },
  ],
} satisfies Plugin;
`;
}

function strategySource(name: string): string {
  return `import type { Plugin } from 'paddock';
import { strategyRole } from 'paddock/solver';

/**
 * A guess splits the codes that still fit into parts, one for each reply. The guess of least cost is
 * played. This cost shuns large parts.
 */
function cost(partSizes: readonly number[]): number {
  return partSizes.reduce((sum, size) => sum + size ** 1.5, 0);
}

export default {
  name: '${name}',
  apiVersion: 1,
  roles: [strategyRole({ id: '${name}', description: 'Shuns guesses that leave large parts', cost })],
} satisfies Plugin;
`;
}

function familySource(name: string): string {
  return `import { ok, refuse, type Game, type Plugin } from 'paddock';

/** A state is plain data, and is never changed: a move makes a new one. */
interface State {
  readonly total: number;
  readonly turn: number;
}

const STEPS = [1, 2, 3];

/** Two players add to a total in turn, and whoever reaches the goal wins. */
function race(goal: number): Game<State, number, State> {
  return {
    seats: ['first', 'second'],
    start: { total: 0, turn: 0 },
    next: ({ total, turn }) =>
      total < goal ? { kind: 'seat', seat: turn } : { kind: 'over', ranks: [2 - turn, 1 + turn] },
    apply: ({ total, turn }, step) =>
      STEPS.includes(step) ? ok({ total: total + step, turn: 1 - turn }) : refuse('Add 1, 2 or 3.'),
    scores: ({ total, turn }) => (total < goal ? [0, 0] : [turn, 1 - turn]),
    // Nothing is hidden here. Leave out of a view whatever its seat may not know.
    view: (state) => state,
    legalMoves: () => STEPS,
    parse: (text) => (/^add \\d$/.test(text) ? ok(Number(text.at(-1))) : refuse('A move is "add 2".')),
    format: (step) => \`add \${step}\`,
    render: ({ total }) => \`The total is \${total}, and the goal is \${goal}.\`,
  };
}

export default {
  name: '${name}',
  apiVersion: 1,
  rules: [
    {
      id: '${name}',
      family: '${name}',
      description: 'Add 1, 2 or 3 in turn, and be the one to reach the goal',
      options: [{ key: 'goal', type: 'integer', min: 1, max: 99, default: 21, description: 'The goal' }],
      setUp: (_, options) => ok(race(Number(options.goal))),
    },
  ],
  presets: [{ id: '${name}', description: 'A race to 21', rules: '${name}' }],
} satisfies Plugin;
`;
}
