/** The whole numbers from `least` to `most`. */
export interface Range {
  readonly least: number;
  readonly most: number;
}

export function just(amount: number): Range {
  return { least: amount, most: amount };
}
