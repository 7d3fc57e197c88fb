import { choiceOf, deriveSeed, type Options, type Setup } from '@paddock/engine';

/** `moo`, `daily moo`, `moo (length 5, hard)`. */
export function nameGame(setup: Setup, isDaily: boolean = false): string {
  const removed = Object.keys(choiceOf(setup).options).filter((key) => !(key in setup.options));
  const terms = [
    ...Object.entries(changedOptions(setup)),
    ...removed.map((key) => [key, false] as const),
  ].map(([key, value]) =>
    typeof value === 'boolean' ? `${value ? '' : 'no '}${key}` : `${key} ${value}`,
  );
  const name = isDaily ? `daily ${setup.preset.id}` : setup.preset.id;
  return terms.length > 0 ? `${name} (${terms.join(', ')})` : name;
}

/** A list is too long to show or to repeat, and goes by its digest. */
export function changedOptions({ preset, rules, options }: Setup): Options {
  const usual: Record<string, unknown> = {
    ...Object.fromEntries(rules.options.map((spec) => [spec.key, spec.default])),
    alphabet: preset.alphabet,
    ...preset.options,
  };
  const isList = (key: string): boolean =>
    rules.options.some((spec) => spec.key === key && spec.type === 'text' && spec.fromFile);
  return Object.fromEntries(
    Object.entries(options)
      .filter(([key, value]) => value !== (usual[key] ?? false))
      .map(([key, value]) => [
        key,
        isList(key) ? `#${deriveSeed(String(value)).slice(0, 4)}` : value,
      ]),
  );
}
