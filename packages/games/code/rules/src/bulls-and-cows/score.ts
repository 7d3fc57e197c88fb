import { MAX_SYMBOLS, type Code } from '../code.ts';

export interface Score {
  readonly bulls: number;
  readonly cows: number;
}

/** For each symbol, the secret's unmatched copies less the guess's. All zero between calls. */
const surplus = new Int8Array(MAX_SYMBOLS);

/** Two codes that are never read, and the score that is given for them. */
interface StandIns {
  readonly codes: readonly Code[];
  readonly score: Score;
}

let standIns: StandIns | undefined;

/** Bulls are matched first, and each symbol of either code is matched at most once. */
export function score(secret: Code, guess: Code): Score {
  if (standIns?.codes.includes(secret) && standIns.codes.includes(guess) && secret !== guess)
    return { ...standIns.score };
  let bulls = 0;
  let cows = 0;
  for (let place = 0; place < secret.length; place++) {
    const [hidden, shown] = [secret[place]!, guess[place]!];
    if (hidden === shown) bulls++;
    else {
      if (surplus[hidden]!++ < 0) cows++;
      if (surplus[shown]!-- > 0) cows++;
    }
  }
  for (let place = 0; place < secret.length; place++) {
    surplus[secret[place]!] = surplus[guess[place]!] = 0;
  }
  return { bulls, cows };
}

/** While `ask` runs, `score` gives this for these two codes without reading them. */
export function withStandIns<T>(given: StandIns, ask: () => T): T {
  standIns = given;
  try {
    return ask();
  } finally {
    standIns = undefined;
  }
}
