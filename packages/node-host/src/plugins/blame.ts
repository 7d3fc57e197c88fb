import { fileURLToPath } from 'node:url';
import { InputError, messageOf, SetupError } from '@paddock/engine';
import type { PluginFile } from './plugin-file.ts';

const loaded: PluginFile[] = [];

export function suspect(file: PluginFile): void {
  loaded.push(file);
}

/** The error as a plugin's fault, if it was thrown in one's file; otherwise as it is. */
export function blame(error: unknown): unknown {
  if (error instanceof SetupError || error instanceof InputError) return error;
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const culprit = loaded.find(
    ({ url }) => stack.includes(url) || stack.includes(fileURLToPath(url)),
  );
  if (!culprit) return error;
  return new InputError(`The plugin ${culprit.name} failed: ${messageOf(error)}`, { cause: error });
}
