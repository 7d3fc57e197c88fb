import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { commandWords } from './command-words.ts';

test.each([
  [String.raw`C:\bots\bot.exe`, [String.raw`C:\bots\bot.exe`]],
  [
    String.raw`\\host\share\bot.cmd .\book\ -n 2`,
    ['\\\\host\\share\\bot.cmd', '.\\book\\', '-n', '2'],
  ],
  [String.raw`"C:\My Bots\bot.exe" 'D:\a b\' "E:\"`, ['C:\\My Bots\\bot.exe', 'D:\\a b\\', 'E:\\']],
])('on Windows %s keeps its backslashes', (command, words) => {
  expect(commandWords(command, 'win32')).toEqual(words);
});

test('elsewhere a backslash escapes', () => {
  expect(commandWords(String.raw`./my\ bot \"`, 'linux')).toEqual(['./my bot', '"']);
});

test.skipIf(process.platform === 'win32')(
  'where the system says that it is Windows, a .cmd is run by its command interpreter',
  async () => {
    const folder = mkdtempSync(join(tmpdir(), 'paddock-test-'));
    const [interpreter, bot] = [join(folder, 'interpreter'), join(folder, 'bot.cmd')];
    writeFileSync(interpreter, '#!/bin/sh\necho "$@"\n', { mode: 0o755 });
    writeFileSync(bot, '');
    vi.stubEnv('comspec', interpreter);
    const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
    onTestFinished(() => {
      platform.mockRestore();
      vi.unstubAllEnvs();
      rmSync(folder, { recursive: true });
    });

    const { ProcessGroup } = await import('./process-group.ts');
    const group = new ProcessGroup(bot, ['a&b']);
    expect(await text(group.leader.stdout)).toMatch(/\/c .*bot\.cmd.*"a\^?&b/);
    await group.ended;
  },
);
