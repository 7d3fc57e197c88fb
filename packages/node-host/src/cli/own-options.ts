// The options that have no flag of their own, such as a variant's, and are given with --option.
import { parseArgs } from 'node:util';
import { describeValues, type OptionSpec, type Paddock, type Preset } from '@paddock/engine';
import { Option, type AddHelpTextContext, type Command } from 'commander';
import { openHost } from '../host.ts';
import { pluginsOf, type NodeFamily } from '../node-family.ts';
import { print, table } from './output.ts';

/** A value that the preset sets is given as the option's default. */
export function ownOptionsOf(
  families: readonly NodeFamily[],
  catalog: Paddock['catalog'],
  preset: Pick<Preset, 'rules' | 'options'>,
): OptionSpec[] {
  const rules = catalog.rules.find(({ id }) => id === preset.rules);
  if (!rules) return [];
  const flags = families.find(({ name }) => name === rules.family)?.optionFlags ?? [];
  const listedElsewhere = new Set([
    ...flags.map(([flag]) => new Option(flag).attributeName()),
    ...catalog.expansions.filter(({ family }) => family === rules.family).map(({ id }) => id),
  ]);
  return rules.options
    .filter(({ key }) => !listedElsewhere.has(key))
    .map(
      (spec) => ({ ...spec, default: preset.options?.[spec.key] ?? spec.default }) as OptionSpec,
    );
}

/** `--option margin=VALUE  How far is near: a whole number from 0 to 50 (default: 3)` */
export function describeOption(spec: OptionSpec): string {
  const isShown = spec.default !== undefined && !(spec.type === 'text' && spec.fromFile);
  const usual = isShown ? ` (default: ${spec.default})` : '';
  return `--option ${spec.key}=VALUE  ${spec.description}: ${describeValues(spec)}${usual}`;
}

/** With --plugin, the command's help ends with the options of the plugins' games. */
export function addPluginHelp(families: readonly NodeFamily[], command: Command): Command {
  // Commander cannot wait while it writes help, so these lines follow once the plugins have loaded.
  // A plugin that fails to load is reported by `runProgram`, as any uncaught error is.
  command.addHelpText('after', ({ error }: AddHelpTextContext) => {
    if (!error) void printPluginOptions(families);
    return '';
  });
  return command;
}

async function printPluginOptions(families: readonly NodeFamily[]): Promise<void> {
  // For `paddock help play`, Commander reads none of the flags.
  const { values } = parseArgs({
    options: { plugin: { type: 'string', multiple: true } },
    strict: false,
  });
  const plugin = values.plugin?.filter((path) => typeof path === 'string');
  if (!plugin?.length) return;
  const { catalog } = await openHost(families, { plugin });
  const builtIn = new Set(pluginsOf(families).flatMap(({ presets = [] }) => presets));
  const rows = catalog.presets
    .filter((preset) => !builtIn.has(preset))
    .flatMap((preset) =>
      ownOptionsOf(families, catalog, preset).map((spec) => [
        `  ${preset.id}`,
        describeOption(spec),
      ]),
    );
  if (rows.length > 0) print('', "Options of the plugins' games:", ...table(rows));
}
