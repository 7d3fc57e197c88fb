import type { Code } from '../code.ts';

/** Replies by their digits in base 3. The solver asks for tens of millions, too many to spell each out. */
const spelt: string[] = [];

/**
 * The reply of `words`: for each place of the guess, `G` for a hit, `Y` for a symbol that is elsewhere
 * and `-` for a miss. Hits are matched first; then each other symbol, from the left, takes a copy of
 * itself if one is left. As a variant's `reply`, it brings its notation with it.
 */
export function markPlaces(secret: Code, guess: Code): string {
  const { length } = secret;
  let taken = 0;
  for (let place = 0; place < length; place++)
    taken |= Number(secret[place] === guess[place]) << place;
  const hits = taken;
  let digits = 1;
  for (let place = 0; place < length; place++) {
    let digit = hits & (1 << place) ? 2 : 0;
    for (let other = 0; digit === 0 && other < length; other++) {
      if (secret[other] !== guess[place] || taken & (1 << other)) continue;
      taken |= 1 << other;
      digit = 1;
    }
    digits = 3 * digits + digit;
  }
  return (spelt[digits] ??= digits
    .toString(3)
    .slice(1)
    .replace(/./g, (digit) => '-YG'.charAt(Number(digit))));
}

/** All the strings of marks, whether or not they can occur. */
export function everyMarking(length: number): string[] {
  if (length === 0) return [''];
  return everyMarking(length - 1).flatMap((rest) => [`${rest}G`, `${rest}Y`, `${rest}-`]);
}
