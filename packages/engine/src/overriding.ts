/** A copy with changes. The original is its prototype, as a spread would lose a class's methods. */
export function overriding<T extends object>(original: T, changes: Partial<T>): T {
  return Object.setPrototypeOf({ ...original, ...changes }, original) as T;
}
