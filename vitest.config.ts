import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const library = fileURLToPath(new URL('packages/library/src', import.meta.url));

/** The tests that need more than Node, by the mode that runs them. */
const APART: Readonly<Record<string, string>> = {
  package: 'tests/package.test.ts',
  'browser-tests': 'tests/browser/*.test.ts',
};

export default defineConfig(({ mode }) => ({
  resolve: {
    // The examples import the package by name, as a stranger's code does.
    alias: [
      { find: /^paddock$/, replacement: `${library}/index.ts` },
      { find: /^paddock\/(.+)$/, replacement: `${library}/$1.ts` },
    ],
  },
  test: {
    ...(APART[mode]
      ? { include: [APART[mode]] }
      : {
          include: ['{apps,packages}/*/{src,site}/**/*.test.ts', '{tests,examples}/**/*.test.ts'],
          exclude: Object.values(APART),
        }),
    setupFiles: ['tests/support/setup.ts'],
    // Only a guard against a hang: no test is about speed.
    testTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
}));
