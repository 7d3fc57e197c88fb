import { toAscii } from '@paddock/terminal-kit/ascii';

const ERASE_SCROLLBACK = '\u001B[3J';

/**
 * Standard output as Ink is given it. Every frame passes through here, so no screen has to know of
 * ASCII; and when a window shrinks, Ink cannot erase the scrollback along with its frame.
 */
export function filteredStdout(isAscii: () => boolean): NodeJS.WriteStream {
  const { stdout } = process;
  const write = (text: string, done?: () => void): boolean => {
    const kept = text.replace(ERASE_SCROLLBACK, '');
    return stdout.write(isAscii() ? toAscii(kept) : kept, done);
  };
  return new Proxy(stdout, {
    get: (_, member) => (member === 'write' ? write : (Reflect.get(stdout, member) as unknown)),
  });
}
