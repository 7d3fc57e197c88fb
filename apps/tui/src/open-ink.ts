import { FAMILIES } from '@paddock/built-in';
import { hasWebAssembly } from '@paddock/engine';
import type { InkApp } from './ink/ink-app.tsx';

/** Ink lays its screens out with WebAssembly. */
export function canDraw(): boolean {
  return (
    process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb' && hasWebAssembly()
  );
}

export async function openInk(): Promise<InkApp> {
  const { env } = process;
  // Ink reads these as it loads: it draws nothing under CI, and has not heard of NO_COLOR.
  delete env.CI;
  delete env.CONTINUOUS_INTEGRATION;
  if (env.NO_COLOR) env.FORCE_COLOR = '0';
  const [app, screens] = await Promise.all([
    import('./ink/ink-app.tsx'),
    Promise.all(
      FAMILIES.map(async (family) => [family.name, (await family.loadScreens()).screens] as const),
    ),
  ]);
  return new app.InkApp(new Map(screens));
}
