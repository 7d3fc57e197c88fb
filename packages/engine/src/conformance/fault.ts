/** A way in which a game breaks the engine's contract, as a sentence for its author. */
export class Fault extends Error {}

export function demand(condition: boolean, otherwise: string): asserts condition {
  if (!condition) throw new Fault(otherwise);
}
