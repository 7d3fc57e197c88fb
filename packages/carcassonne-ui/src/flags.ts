/** The flags that choose a game of Carcassonne, each for the option of its own name. */
export const CARCASSONNE_FLAGS: readonly (readonly [flag: string, description: string])[] = [
  ['--farmers', 'Carcassonne with fields'],
];
