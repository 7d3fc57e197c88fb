import { BREAKER, CodeGame, MAKER, type CodeView } from '@paddock/code-games';
import { COMPUTER, type Match, type Options, type Setup } from '@paddock/engine';
import type { FinishedGame } from './statistics.ts';

/** What a record does not tell of how a game was played. */
export interface Circumstances {
  /** A hint was taken, or a move taken back. */
  readonly assisted: boolean;
  /** The date of the daily puzzle, if it is one. It settles the seed. */
  readonly daily?: string | undefined;
}

/**
 * What a match adds to the statistics. They are one person's, so it adds nothing unless it is over
 * and one person played it; in a code game, as the breaker.
 */
export function finishedGame(
  match: Match,
  { assisted, daily }: Circumstances,
): FinishedGame | undefined {
  const { setup, roles } = match;
  const next = match.next();
  const [seat, ...otherPeople] = [...roles.keys()].filter((each) => roles[each]!.interactive);
  if (next.kind !== 'over' || seat === undefined || otherPeople.length > 0) return undefined;

  const name = nameGame(setup, daily !== undefined);
  const common = { name, game: setup.preset.id, options: changedOptions(setup), assisted, daily };
  if (!(setup.game instanceof CodeGame)) {
    return { ...common, won: next.ranks.every((rank, each) => rank > 1 !== (each === seat)) };
  }
  if (seat !== BREAKER) return undefined;
  const { rows, ending } = match.view(seat) as CodeView;
  const maker = match.record().roles?.[MAKER] ?? COMPUTER;
  return {
    ...common,
    name: maker === COMPUTER ? name : `${name} against ${maker}`,
    won: ending === 'broken',
    guesses: rows.length,
  };
}

/** `moo`, `daily moo`, `moo (length 5, hard)`. */
export function nameGame(setup: Setup, isDaily: boolean = false): string {
  const terms = Object.entries(changedOptions(setup)).map(([key, value]) =>
    typeof value === 'boolean' ? `${value ? '' : 'no '}${key}` : `${key} ${value}`,
  );
  const name = isDaily ? `daily ${setup.preset.id}` : setup.preset.id;
  return terms.length > 0 ? `${name} (${terms.join(', ')})` : name;
}

function changedOptions({ preset, rules, options }: Setup): Options {
  const usual: Record<string, unknown> = {
    ...Object.fromEntries(rules.options.map((spec) => [spec.key, spec.default])),
    alphabet: preset.alphabet,
    ...preset.options,
  };
  return Object.fromEntries(Object.entries(options).filter(([key, value]) => value !== usual[key]));
}
