import { hash, randomBytes } from 'node:crypto';

export function newKey(): string {
  return randomBytes(16).toString('hex');
}

/** A key is random, so it needs no salt, and comparing hashes tells nothing of it by its timing. */
export function hashOf(key: string): string {
  return hash('sha256', key);
}

/** It is no secret, and short enough that a link's QR code fits a terminal. */
export function newRoomId(): string {
  return randomBytes(5).toString('hex');
}
