// Symmetry pruning. A "mirror" is a symmetry that leaves every guess so far unchanged. A guess and
// its image under a mirror are equally good, so only the earlier of the two needs searching.

import type { Code, GuessingRules } from '@paddock/code-rules';
import type { CodeNumber } from '../splitter.ts';
import { isSymmetric } from '../traits.ts';

/** A cap on the mirrors used. Omitting some is safe: equivalent guesses are then searched twice. */
const MOST_MIRRORS = 720;

/** A permutation of the places, with a renaming of the symbols played so far. */
interface Mirror {
  readonly places: readonly number[];
  /** By symbol: its new name, or undefined if it has not been played. */
  readonly names: readonly (number | undefined)[];
}

/** Returns a test of whether a guess is the image of an alphabetically earlier one. */
export function mirrorTest(
  rules: GuessingRules,
  played: readonly CodeNumber[],
): (guess: CodeNumber) => boolean {
  const isMirrored = mirrorsAfter(rules, played);
  return (guess) => isMirrored?.(rules.space.at(guess)) ?? false;
}

/** Like `mirrorTest`, but the test takes a code. Undefined if the guesses have left no symmetry. */
export function mirrorsAfter(
  rules: GuessingRules,
  played: readonly CodeNumber[],
): ((code: Code) => boolean) | undefined {
  // Other rules, and lists of codes, may treat some places or symbols specially.
  if (!isSymmetric(rules)) return undefined;
  const { space } = rules;
  const rows = played.map((guess) => space.at(guess));
  const unplayed = [...space.symbols.keys()].filter(
    (symbol) => !rows.some((row) => row.includes(symbol)),
  );
  const mirrors = findMirrors(rows, space.length, space.symbols.length);
  if (mirrors.length < 2 && unplayed.length < 2) return undefined;
  return (code) => mirrors.some((mirror) => imageIsEarlier(code, mirror, unplayed));
}

function findMirrors(rows: readonly Code[], length: number, symbols: number): Mirror[] {
  const mirrors: Mirror[] = [];
  const extend = (places: readonly number[], known: Mirror['names']): void => {
    if (places.length === length) mirrors.push({ places, names: known });
    for (let from = 0; from < length && mirrors.length < MOST_MIRRORS; from++) {
      if (places.includes(from)) continue;
      const names = known.slice();
      const holds = rows.every((row) => {
        const [old, renamed] = [row[from]!, row[places.length]!];
        return (names[old] ??= renamed) === renamed;
      });
      if (holds) extend([...places, from], names);
    }
  };
  extend([], Array<undefined>(symbols).fill(undefined));
  return mirrors;
}

/** Unplayed symbols can be renamed freely; the earliest image takes them in order of appearance. */
function imageIsEarlier(
  code: Code,
  { places, names }: Mirror,
  unplayed: readonly number[],
): boolean {
  for (let place = 0, renamed = 0; place < places.length; place++) {
    const symbol = code[places[place]!]!;
    let image = names[symbol];
    // So far the image equals the code, so a symbol met earlier was renamed to `code[earlier]`.
    for (let earlier = 0; image === undefined && earlier < place; earlier++)
      if (code[places[earlier]!] === symbol) image = code[earlier];
    image ??= unplayed[renamed++]!;
    if (image !== code[place]) return image < code[place]!;
  }
  return false;
}
