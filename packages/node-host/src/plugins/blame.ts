import { fileURLToPath } from 'node:url';
import { InputError, messageOf, SetupError } from '@paddock/engine';
import type { PluginFile } from './plugin-file.ts';

const loaded: PluginFile[] = [];

export function suspect(file: PluginFile): void {
  loaded.push(file);
}

/** If the stack trace passes through a plugin's file, returns an error that names that plugin. */
export function blame(error: unknown): unknown {
  if (error instanceof SetupError || error instanceof InputError) return error;
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const culprit = loaded.find(
    ({ url }) => stack.includes(url) || stack.includes(fileURLToPath(url)),
  );
  if (!culprit) return error;
  return new InputError(`The plugin ${culprit.name} failed: ${messageOf(error)}`, { cause: error });
}
