import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BuildOptions, Plugin } from 'rolldown';
import license from 'rollup-plugin-license';
import { DIST, LIBRARY, ROOT } from './paths.ts';

const PROGRAMS: Readonly<Record<string, string>> = {
  paddock: 'apps/tui/src/main.ts',
  'paddock-solver': 'apps/solver/src/main.ts',
};

/** One build for the programs and the library, so that they share one copy of every class. */
export function bundleOptions(): BuildOptions {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as {
    version: string;
  };
  return {
    cwd: ROOT,
    input: { ...PROGRAMS, ...LIBRARY },
    platform: 'node',
    // Ink loads this only for React's developer tools.
    external: ['react-devtools-core'],
    transform: {
      define: {
        PADDOCK_VERSION: JSON.stringify(version),
        'process.env.NODE_ENV': '"production"',
        'process.env.DEV': '"false"',
      },
    },
    plugins: [licenceNotices()],
    output: { dir: DIST, chunkFileNames: 'chunks/[name]-[hash].js', comments: false },
  };
}

function licenceNotices(): Plugin {
  return license({
    cwd: ROOT,
    thirdParty: { output: join(DIST, 'THIRD-PARTY-NOTICES.txt') },
  }) as Plugin;
}
