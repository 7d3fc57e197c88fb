import { InputError, oneLine, quote } from '@paddock/engine';

export const LONGEST_NAME = 20;

/** People's names as they are kept. An empty one stands for `Player N`. */
export function tidyNames(given: readonly string[]): string[] {
  const names = given.map((name) => oneLine(name).trim());
  const long = names.find((name) => Array.from(name).length > LONGEST_NAME);
  if (long) throw new InputError(`The name ${quote(long)} has over ${LONGEST_NAME} characters.`);
  const twin = names.find((name, place) => name && names.indexOf(name) < place);
  if (twin) throw new InputError(`Two players are called ${quote(twin)}.`);
  return names;
}
