import type { Score } from './score.ts';

/** The ways people write a reply. Each names the bulls `b` and the cows `c`, or leaves one out. */
const SPELLINGS = [
  /^(?<b>\d+)(?: ?[,;] ?| )(?<c>\d+)$/,
  // As the game is scored in East Asia: A for a bull, B for a cow.
  /^(?<b>\d+) ?a[ ,]*(?<c>\d+) ?b$/,
  /^(?<b>\d+) ?b(?:ulls?)?(?:[ ,]*(?:and )?(?<c>\d+) ?c(?:ows?)?)?\.?$/,
  /^(?<c>\d+) ?c(?:ows?)?(?:[ ,]*(?:and )?(?<b>\d+) ?b(?:ulls?)?)?\.?$/,
];

export function readScore(text: string): Score | undefined {
  const typed = text.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');
  // A bare 1B is one bull to some people and one cow to others.
  if (/^\d+ ?b$/.test(typed)) return undefined;
  const groups = SPELLINGS.map((spelling) => spelling.exec(typed)).find(Boolean)?.groups;
  return groups && { bulls: Number(groups.b ?? 0), cows: Number(groups.c ?? 0) };
}

export function writeScore({ bulls, cows }: Score): string {
  return `${bulls},${cows}`;
}
