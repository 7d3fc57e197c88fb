/**
 * A view in its smallest parts, each with its path, so that what one view has and another lacks can
 * be recognised in a field, on a grid or within a text.
 */
export function factsOf(value: unknown, path: string = ''): string[] {
  if (typeof value === 'string') {
    const letters = value.split('').map((letter, place) => `${path}[${place}]=${letter}`);
    return [...letters, ...value.split(/\s+/).map((word) => `${path} has ${word}`)];
  }
  if (typeof value !== 'object' || value === null) return [`${path}=${String(value)}`];
  return Object.entries(value).flatMap(([key, part]) => factsOf(part, `${path}.${key}`));
}
