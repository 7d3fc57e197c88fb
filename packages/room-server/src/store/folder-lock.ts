import { once } from 'node:events';
import { realpathSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SetupError } from '@paddock/engine';
import { hashOf } from '../keys.ts';

export class FolderInUse extends SetupError {}

/**
 * Keeps a second server off a folder, where each would overwrite the other's moves. The lock is a
 * local socket, since that is free the moment its owner is killed and a lock file is not.
 * @returns what releases it
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const name = `paddock-${hashOf(realpathSync(folder)).slice(0, 16)}`;
  const isFile = process.platform !== 'win32' && process.platform !== 'linux';
  const path = isFile
    ? join(tmpdir(), name)
    : `${process.platform === 'linux' ? '\0' : '\\\\.\\pipe\\'}${name}`;
  if (isFile && !(await isAnswered(path))) rmSync(path, { force: true });
  const lock = createServer((socket) => socket.destroy()).unref();
  await once(lock.listen(path), 'listening').catch((cause: unknown) => {
    const problem = `Another server is using ${folder}; stop it, or choose another folder with --data.`;
    throw new FolderInUse(problem, { cause });
  });
  return () => lock.close();
}

async function isAnswered(path: string): Promise<boolean> {
  const socket = connect(path);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
