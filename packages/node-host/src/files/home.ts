import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '@paddock/engine';
import envPaths from 'env-paths';
import { causeOf } from './text-files.ts';

/** Hears of trouble with the folder. None of it stops a program. */
export type Warn = (sentence: string) => void;

/** The folder for settings, saves and statistics. It need not exist yet. */
export function homeFolder(): string {
  const chosen = process.env.PADDOCK_HOME;
  return chosen ? resolve(chosen) : envPaths('paddock', { suffix: '' }).data;
}

export function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw new InputError(`Cannot write to ${path}: ${causeOf(error)}.`);
  }
}

/** Moves a damaged file out of the way, to a name that is free, and gives the sentence that says so. */
export function setAside(path: string, reason: string): string {
  let aside = `${path}.damaged`;
  for (let copy = 2; existsSync(aside); copy++) aside = `${path}.damaged-${copy}`;
  try {
    renameSync(path, aside);
  } catch (error) {
    throw new InputError(`${path} is damaged, and cannot be set aside: ${causeOf(error)}.`);
  }
  return `A damaged file was set aside as ${aside}. ${reason}`;
}
