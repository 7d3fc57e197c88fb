/** A paragraph, or a key or sign with what it means. */
export type Passage = string | readonly [term: string, meaning: string];

export interface HelpPage {
  readonly title: string;
  /** A game's own page needs the game set up, so it is made only when it is opened. */
  readonly passages: readonly Passage[] | ((isAscii: boolean) => Promise<readonly Passage[]>);
}
