import * as z from 'zod/mini';
import { LEVELS } from '../effort.ts';
import { SetupError } from '../errors.ts';
import { API_VERSION, type Plugin } from '../plugin.ts';

const text = z.string('text');
const id = z.string('text').check(z.regex(/^[^\s,]+$/, 'a word with no space or comma'));
const method = z.custom((value) => typeof value === 'function', 'a function');
const seat = z.union([text, z.record(z.enum(LEVELS), text)]);
const computer = z.optional(
  z.union([text, z.array(seat)], "a role's id, or for each seat an id or one for each level"),
);
const listOf = (fields: z.core.$ZodLooseShape): z.ZodMiniType =>
  z.array(z.object(fields, 'an object'), 'a list');

const types = ['boolean', 'integer', 'choice', 'text'];
const option = { key: text, description: text, type: z.enum(types, `one of ${types.join(', ')}`) };

const plugin = z.strictObject(
  {
    name: text,
    apiVersion: z.literal(API_VERSION, String(API_VERSION)),
    alphabets: z.optional(
      listOf({ id, family: text, description: text, pieces: z.array(z.unknown(), 'a list') }),
    ),
    rules: z.optional(
      listOf({
        id,
        family: text,
        description: text,
        options: listOf(option),
        computer,
        setUp: method,
      }),
    ),
    expansions: z.optional(listOf({ id, family: text, description: text })),
    roles: z.optional(listOf({ id, description: text, family: z.optional(text), create: method })),
    presets: z.optional(
      listOf({ id, description: text, rules: text, alphabet: z.optional(text), computer }),
    ),
  },
  'an object with a name, an apiVersion, and any of alphabets, rules, expansions, roles and presets',
);

/** Throws unless `exported`, a module's default export, has the shape of a plugin. */
export function checkShape(exported: unknown): Plugin {
  if (exported === undefined) throw new SetupError('It has no default export.');
  const { apiVersion } = Object(exported) as { apiVersion?: unknown };
  // Another version may have another shape, so this is the cause to name.
  if (typeof apiVersion === 'number' && apiVersion !== API_VERSION) {
    throw new SetupError(
      `It needs API version ${apiVersion}, and this Paddock has ${API_VERSION}.`,
    );
  }
  const issue = plugin.safeParse(exported).error?.issues[0];
  if (!issue) return exported as Plugin;
  const field = issue.path.length > 0 ? z.core.toDotPath(issue.path) : 'default export';
  const stray = issue.code === 'unrecognized_keys' ? `, not ${issue.keys[0]}` : '';
  throw new SetupError(`Its ${field} must be ${issue.message}${stray}.`);
}
