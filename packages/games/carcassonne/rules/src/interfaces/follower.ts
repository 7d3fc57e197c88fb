export const RED = 'red';
export const WHITE = 'white';
export const BLUE = 'blue';
export const BLACK = 'black';
export const GREEN = 'green';

/** A follower is known only by its colour, which therefore names its player too. */
export type Follower = typeof RED | typeof WHITE | typeof BLUE | typeof BLACK | typeof GREEN;

/** In the order of the seats. */
export const FOLLOWERS: readonly Follower[] = [RED, WHITE, BLUE, BLACK, GREEN];
