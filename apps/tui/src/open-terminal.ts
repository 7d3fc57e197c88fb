import type { InkTerminal } from './ink/ink-terminal.tsx';
import { LineTerminal } from './line/line-terminal.ts';
import type { Terminal } from './terminal.ts';

export async function openTerminal(isPlain: boolean): Promise<Terminal> {
  return isPlain || !canDraw() ? new LineTerminal() : openInk();
}

export function canDraw(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}

export async function openInk(): Promise<InkTerminal> {
  const { env } = process;
  // Ink reads these as it loads: it draws nothing under CI, and has not heard of NO_COLOR.
  delete env.CI;
  delete env.CONTINUOUS_INTEGRATION;
  if (env.NO_COLOR) env.FORCE_COLOR = '0';
  return new (await import('./ink/ink-terminal.tsx')).InkTerminal();
}
