import { quote, SetupError } from '@paddock/engine';
import { split } from 'shlex';

/** A stand-in for backslashes while splitting, as no command can contain NUL. */
const NUL = '\0';

/** Splits a command as a POSIX shell would, except that on Windows a backslash is part of a path. */
export function commandWords(command: string, platform: NodeJS.Platform): string[] {
  try {
    if (platform !== 'win32') return split(command);
    return split(command.replaceAll('\\', NUL)).map((word) => word.replaceAll(NUL, '\\'));
  } catch {
    throw new SetupError(
      `Cannot split ${quote(command)} into words: a quote or an escape is left open.`,
    );
  }
}
