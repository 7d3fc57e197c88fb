/** A paragraph, or a key or sign with what it means. */
export type Passage = string | readonly [term: string, meaning: string];

export interface HelpPage {
  readonly title: string;
  readonly passages: readonly Passage[];
}
