/** The flags that choose a code game, each for the option of its own name. */
export const CODE_FLAGS: readonly (readonly [flag: string, description: string])[] = [
  ['--length <n>', 'symbols in a code, 1 to 16'],
  ['--symbols <text>', '2 to 64 symbols of your own, emoji too'],
  ['--no-repeats', 'neither secret nor guess repeats a symbol'],
  ['--max-guesses <n>', 'a limit on guesses'],
  ['--hard', 'every guess must fit all the replies so far'],
];

/** The flags that fill a seat, each for the seat of its own name. */
export const CODE_SEAT_FLAGS: readonly (readonly [seat: string, description: string])[] = [
  ['maker', 'who makes the code (default: computer)'],
  ['breaker', 'who breaks it (default: human)'],
];
