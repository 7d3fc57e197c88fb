import type { Code } from '@paddock/code-rules';
import type { CodeNumber, SearchPosition, Splitter } from './splitter.ts';

/** What a guess promises, before its reply is known. */
export interface Appraisal {
  readonly guess: Code;
  /** It may be the secret; a guess that cannot is a probe. */
  readonly isPossible: boolean;
  /** How many different replies it can get. */
  readonly replies: number;
  /** The codes that are left after the worst reply, and on average. */
  readonly worstLeft: number;
  readonly meanLeft: number;
  /** The information that its reply gives, on average. */
  readonly bits: number;
}

export function appraise(
  splitter: Splitter,
  position: SearchPosition,
  guess: CodeNumber,
): Appraisal {
  const sizes = splitter.split(position, guess).map(({ secrets }) => secrets.length);
  const isPossible = position.secrets.includes(guess);
  return appraiseSizes(
    splitter.rules.space.at(guess),
    isPossible,
    isPossible ? [...sizes, 1] : sizes,
  );
}

export function appraiseSizes(
  guess: Code,
  isPossible: boolean,
  allSizes: Iterable<number>,
): Appraisal {
  const sizes = [...allSizes].filter((size) => size > 0);
  const sum = (of: (size: number) => number): number =>
    sizes.reduce((total, size) => total + of(size), 0);
  const secrets = sum((size) => size);
  return {
    guess,
    isPossible,
    replies: sizes.length,
    worstLeft: Math.max(...sizes),
    meanLeft: sum((size) => size * size) / secrets,
    bits: sum((size) => size * Math.log2(secrets / size)) / secrets,
  };
}
