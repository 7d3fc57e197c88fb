import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createPaddock } from 'paddock';
import { codeGames, codeRules, type Code, type CodeGame } from 'paddock/code-games';
import { evaluate } from 'paddock/solver';
import { median, runNode } from '../timing.ts';
import type { Settings } from './settings.ts';

type ReplyFunction = (secret: Code, guess: Code) => string | number;

/** Replies as authors write them, none of which the solver knows. */
const REPLIES: Readonly<Record<string, ReplyFunction>> = {
  'letters shared, as a number': (secret, guess) =>
    guess.filter((letter) => secret.includes(letter)).length,
  'earlier or later at each place, as a number': (secret, guess) => {
    let reply = 0;
    for (let place = 0; place < guess.length; place++)
      reply = 3 * reply + Math.sign(secret[place]! - guess[place]!) + 1;
    return reply;
  },
  'a mark for each place, as text': (secret, guess) =>
    guess
      .map((letter, place) =>
        letter === secret[place] ? 'G' : secret.includes(letter) ? 'Y' : '-',
      )
      .join(''),
};

const SCRIPT = fileURLToPath(import.meta.url);

/** Each time is taken in a process of its own, where the function is the only one that the solver has met. */
export function ownReplies({ secrets, guesses, rounds }: Settings): void {
  for (const name of Object.keys(REPLIES)) {
    const time = (work: string): number =>
      Number(runNode(...process.execArgv, SCRIPT, work, name, secrets, guesses).stdout);
    const times = Array.from({ length: rounds }, () => [time('tree'), time('calls')] as const);
    const [tree, calls] = [median(times.map(([one]) => one)), median(times.map(([, one]) => one))];
    console.log(
      `${name}: the entropy tree ${tree.toFixed(2)} s, every pair ${calls.toFixed(2)} s: ${(tree / calls).toFixed(2)} times as long`,
    );
  }
}

async function secondsFor([work, name, secrets, guesses]: readonly string[]): Promise<number> {
  const reply = REPLIES[name!]!;
  const rules = [codeRules({ id: 'own', description: name!, reply, describe: String })];
  const presets = [{ id: 'own', description: name!, rules: 'own', alphabet: 'letters' }];
  const plugins = [codeGames, { name: 'own', apiVersion: 1 as const, rules, presets }];
  const [secretList, guessList] = [readFileSync(secrets!, 'utf8'), readFileSync(guesses!, 'utf8')];
  const options = { length: secretList.search(/\s/), secretList, guessList };
  const game = (await createPaddock({ plugins }).setUp({ game: 'own', options })).game as CodeGame;
  const began = performance.now();
  if (work === 'tree') await evaluate(game, { strategy: 'entropy' });
  else {
    const codes = [...game.space.codes()];
    const row = Array<unknown>(codes.length);
    for (const secret of game.space.secrets.codes()) askAll(reply, secret, codes, row);
  }
  return (performance.now() - began) / 1000;
}

/** The replies are kept, or the calls might be compiled away. */
function askAll(reply: ReplyFunction, secret: Code, codes: readonly Code[], row: unknown[]): void {
  for (let guess = 0; guess < codes.length; guess++) row[guess] = reply(secret, codes[guess]!);
}

if (process.argv[1] === SCRIPT) console.log(await secondsFor(process.argv.slice(2)));
