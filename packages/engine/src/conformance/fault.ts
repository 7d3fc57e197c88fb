/** A way in which someone's code breaks a contract, as a sentence for its author. */
export class Fault extends Error {}

export function demand(condition: boolean, otherwise: string): asserts condition {
  if (!condition) throw new Fault(otherwise);
}
