import type { Score } from './score.ts';

/** The ways people write a reply. Each names the bulls `b` and the cows `c`, or leaves one out. */
const SPELLINGS = [
  /^(?<b>\d+)(?: ?[,;] ?| )(?<c>\d+)$/,
  // As the game is scored in East Asia: A for a bull, B for a cow.
  /^(?<b>\d+) ?a[ ,]*(?<c>\d+) ?b$/,
  /^(?<b>\d+) ?b(?:ulls?)?(?:[ ,]*(?:and )?(?<c>\d+) ?c(?:ows?)?)?\.?$/,
  /^(?<c>\d+) ?c(?:ows?)?(?:[ ,]*(?:and )?(?<b>\d+) ?b(?:ulls?)?)?\.?$/,
  // As number baseball is scored: a strike for a bull, a ball for a cow.
  /^(?<b>\d+) ?s(?:trikes?)?(?:[ ,]*(?:and )?(?<c>\d+) ?b(?:alls?)?)?$/,
  /^(?<c>\d+) ?b(?:alls?)?[ ,]*(?:and )?(?<b>\d+) ?s(?:trikes?)?$/,
  /^(?<c>\d+) ?balls?$/,
  // As Mastermind's key pegs: black or red for a bull, white for a cow.
  /^(?<b>\d+) ?(?:blacks?|r|reds?)$/,
  /^(?:(?<b>\d+) ?(?:b|blacks?|r|reds?)[ ,]*(?:and )?)?(?<c>\d+) ?w(?:hites?)?$/,
  /^(?<c>\d+) ?w(?:hites?)?[ ,]*(?:and )?(?<b>\d+) ?(?:b|blacks?|r|reds?)$/,
];

export function readScore(text: string): Score | undefined {
  const typed = text.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');
  // A bare 1B is one bull to some people and one cow to others.
  if (/^\d+ ?b$/.test(typed)) return undefined;
  const groups = SPELLINGS.map((spelling) => spelling.exec(typed)).find(Boolean)?.groups;
  return groups ? { bulls: Number(groups.b ?? 0), cows: Number(groups.c ?? 0) } : readPegs(typed);
}

/**
 * Reads key pegs, as in `BBW` or `red white`. A bull is black or red, so a text with both is
 * refused.
 */
function readPegs(typed: string): Score | undefined {
  const pegs = typed.replace(/black|red|white/g, (name) => name[0]!).replace(/[ ,]/g, '');
  if (!/^(?:[bw]+|[rw]+)$/.test(pegs)) return undefined;
  const bulls = pegs.replaceAll('w', '').length;
  return { bulls, cows: pegs.length - bulls };
}

export function writeScore({ bulls, cows }: Score): string {
  return `${bulls},${cows}`;
}
