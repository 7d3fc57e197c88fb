import { BREAKER, FAMILY } from '@paddock/code-games';
import {
  COMPUTER,
  LEVELS,
  ok,
  refuse,
  SetupError,
  type Level,
  type OptionSpec,
  type OptionValue,
  type Paddock,
  type Preset,
  type Result,
  type Rules,
} from '@paddock/engine';
import { HUMAN } from './human.ts';

/** A new game as the form has it. It is most of a `Plan`. */
export interface Draft {
  readonly game: string;
  /** Only what the person has changed; `null` takes away what the preset gives. */
  readonly options: Readonly<Record<string, OptionValue | null>>;
  readonly seats: readonly string[];
  readonly roles: readonly string[];
  readonly alternate: boolean;
  readonly level: Level;
}

/** One line of the form. Its value is text, as a flag's is, and is checked by the rules. */
export type Field = {
  readonly id: string;
  readonly label: string;
  readonly description: string;
  readonly value: string;
  set(value: string): Draft;
} & (
  | { readonly type: 'choice'; readonly choices: readonly string[] }
  /** Its choices are `no` and `yes`. */
  | { readonly type: 'boolean' }
  /** Where it is optional, it may be left empty. */
  | {
      readonly type: 'integer';
      readonly min: number;
      readonly max: number;
      readonly optional: boolean;
    }
  | { readonly type: 'text' }
);

type Catalog = Paddock['catalog'];

const CODE_SEATING = { seats: ['maker', 'breaker'], roles: [COMPUTER, HUMAN] };

/** A game on its usual terms. Unless it is a code game, it has no seats until `settleDraft`. */
export function draftOf(catalog: Catalog, game: string): Draft {
  const seating = isCodeGame(catalog, game) ? CODE_SEATING : { seats: [], roles: [] };
  return { game, options: {}, ...seating, alternate: false, level: 'normal' };
}

/**
 * The draft with a role in each seat that its options make, or why they cannot work. A code game's
 * seats are known, so it is not set up here: that may load a list of words.
 */
export async function settleDraft(paddock: Paddock, draft: Draft): Promise<Result<Draft>> {
  if (isCodeGame(paddock.catalog, draft.game)) return ok(draft);
  try {
    const { seats } = (await paddock.setUp(draft)).game;
    const roles = seats.map((_, seat) => draft.roles[seat] ?? (seat === 0 ? HUMAN : COMPUTER));
    return ok({ ...draft, seats, roles });
  } catch (error) {
    if (error instanceof SetupError) return refuse(error.message);
    throw error;
  }
}

export function fieldsOf(catalog: Catalog, draft: Draft): Field[] {
  return [...gameFields(catalog, draft, catalog.presets), ...seatFields(catalog, draft)];
}

/** For the solver's tools, which take only code games and seat no one. */
export function puzzleFieldsOf(catalog: Catalog, draft: Draft): Field[] {
  return gameFields(
    catalog,
    draft,
    catalog.presets.filter(({ id }) => isCodeGame(catalog, id)),
  );
}

function gameFields(catalog: Catalog, draft: Draft, games: readonly Preset[]): Field[] {
  const { preset, rules } = lookUp(catalog, draft.game);
  const given = { alphabet: preset.alphabet, ...preset.options, ...draft.options };
  const alphabets = catalog.alphabets.filter(({ family }) => family === rules?.family);
  const alphabet: OptionSpec = {
    key: 'alphabet',
    type: 'choice',
    choices: alphabets.map(({ id }) => id),
    description: alphabets.find(({ id }) => id === given.alphabet)?.description ?? 'The pieces',
  };
  const specs = [
    ...(preset.alphabet && alphabets.length > 1 ? [alphabet] : []),
    ...(rules?.options ?? []),
  ];
  return [
    {
      id: 'game',
      label: 'Game',
      description: preset.description,
      type: 'choice',
      choices: games.map(({ id }) => id),
      value: draft.game,
      set: (game) => draftOf(catalog, game),
    },
    ...specs.map((spec) => optionField(draft, spec, given)),
  ];
}

/** The value before or after a field's own, for arrows and steppers. Text has no neighbours. */
export function stepField(field: Field, step: 1 | -1): string {
  if (field.type === 'text') return field.value;
  if (field.type === 'boolean') return field.value === 'yes' ? 'no' : 'yes';
  if (field.type === 'choice')
    return field.choices.at((field.choices.indexOf(field.value) + step) % field.choices.length)!;
  const next = field.value === '' ? field.min + Math.min(0, step) : Number(field.value) + step;
  if (next < field.min && field.optional) return '';
  return String(Math.max(field.min, Math.min(field.max, next)));
}

function optionField(draft: Draft, spec: OptionSpec, given: Record<string, unknown>): Field {
  const value = (given[spec.key] ?? spec.default ?? '') as OptionValue;
  const set = (to: OptionValue | null): Draft => ({
    ...draft,
    options: { ...draft.options, [spec.key]: to },
  });
  const common = { ...spec, id: `option ${spec.key}`, label: labelOf(spec.key) };
  if (common.type === 'boolean')
    return { ...common, value: value ? 'yes' : 'no', set: (text) => set(text === 'yes') };
  const field = { ...common, value: String(value), set: (text: string) => set(text || null) };
  return field.type === 'integer' ? { ...field, optional: spec.default === undefined } : field;
}

function seatFields(catalog: Catalog, draft: Draft): Field[] {
  const family = lookUp(catalog, draft.game).rules?.family;
  const roles = catalog.roles.filter((role) => (role.family ?? family) === family);
  const choices = [...new Set([HUMAN, COMPUTER, ...roles.map(({ id }) => id)])];
  const seats = draft.roles.map((value, seat): Field => ({
    id: `seat ${seat}`,
    label: labelOf(draft.seats[seat]!),
    description: roles.find(({ id }) => id === value)?.description ?? "The game's usual opponent",
    type: 'choice',
    choices,
    value,
    set: (role) => ({ ...draft, roles: draft.roles.with(seat, role) }),
  }));
  const alternate: Field = {
    id: 'alternate',
    label: 'Take turns',
    description: 'Change seats after each game, and keep a running score',
    type: 'boolean',
    value: draft.alternate ? 'yes' : 'no',
    set: (text) => ({ ...draft, alternate: text === 'yes' }),
  };
  const level: Field = {
    id: 'level',
    label: 'Strength',
    description: 'How well the computer plays',
    type: 'choice',
    choices: LEVELS,
    value: draft.level,
    set: (text) => ({ ...draft, level: text as Level }),
  };
  // Making a code takes no skill.
  const playing = family === FAMILY && !draft.alternate ? [draft.roles[BREAKER]] : draft.roles;
  const hasLevels = playing.includes(COMPUTER);
  return [...seats, alternate, ...(hasLevels ? [level] : [])];
}

/** `maxGuesses` becomes `Max guesses`. */
function labelOf(key: string): string {
  const words = key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function isCodeGame(catalog: Catalog, game: string): boolean {
  return lookUp(catalog, game).rules?.family === FAMILY;
}

/** A plugin's preset may name rules that are missing, which setting it up will say. */
function lookUp(catalog: Catalog, game: string): { preset: Preset; rules: Rules | undefined } {
  const preset = catalog.presets.find(({ id }) => id === game)!;
  return { preset, rules: catalog.rules.find(({ id }) => id === preset.rules) };
}
