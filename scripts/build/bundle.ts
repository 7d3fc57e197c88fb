import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BuildOptions, Plugin } from 'rolldown';
import license from 'rollup-plugin-license';
import { DIST, LIBRARY, ROOT } from './paths.ts';

const PROGRAMS: Readonly<Record<string, string>> = {
  paddock: 'apps/tui/src/main.ts',
  'paddock-solver': 'apps/solver/src/main.ts',
  'paddock-web': 'apps/web/src/main.ts',
};

/** Modules that Node starts by their address. Ours find them beside themselves, so `dist` is flat. */
const STARTED: Readonly<Record<string, string>> = {
  worker: 'packages/node-host/src/workers/worker.ts',
  coach: 'apps/tui/src/coach/worker.ts',
  'plugin-hooks': 'packages/node-host/src/plugins/hooks.ts',
  'check-worker': 'packages/node-host/src/plugins/check-worker.ts',
};

/** One build for the programs and the library, so that they share one copy of every class. */
export function bundleOptions(): BuildOptions {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as {
    version: string;
  };
  return {
    cwd: ROOT,
    input: { ...PROGRAMS, ...STARTED, ...LIBRARY },
    platform: 'node',
    // Ink loads this only for React's developer tools.
    external: ['react-devtools-core'],
    // Ink's own measure of text is slow to start, as it compiles a pattern of every emoji.
    resolve: {
      alias: {
        'string-width': join(ROOT, 'apps/tui/node_modules/fast-string-width/dist/index.js'),
      },
    },
    transform: {
      define: {
        PADDOCK_VERSION: JSON.stringify(version),
        PADDOCK_MODULES: JSON.stringify(Object.keys(LIBRARY)),
        'process.env.NODE_ENV': '"production"',
        'process.env.DEV': '"false"',
      },
    },
    plugins: [yogaWithoutFetch(), licenceNotices()],
    output: { dir: DIST, chunkFileNames: '[name]-[hash].js', comments: false },
  };
}

/** Given `fetch`, Ink's layout engine loads Node's whole HTTP client to read its own inlined bytes. */
function yogaWithoutFetch(): Plugin {
  return {
    name: 'yoga-without-fetch',
    transform: {
      filter: { id: /yoga-wasm/ },
      handler: (code) => code.replaceAll('typeof fetch', '"undefined"'),
    },
  };
}

function licenceNotices(): Plugin {
  return license({
    cwd: ROOT,
    thirdParty: { output: join(DIST, 'THIRD-PARTY-NOTICES.txt') },
  }) as Plugin;
}
