import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const library = fileURLToPath(new URL('packages/library/src', import.meta.url));

const PACKAGE_TEST = 'tests/package.test.ts';

export default defineConfig(({ mode }) => ({
  resolve: {
    // The examples import the package by name, as a stranger's code does.
    alias: [
      { find: /^paddock$/, replacement: `${library}/index.ts` },
      { find: /^paddock\/(.+)$/, replacement: `${library}/$1.ts` },
    ],
  },
  test: {
    ...(mode === 'package'
      ? { include: [PACKAGE_TEST] }
      : {
          include: ['{apps,packages}/*/src/**/*.test.ts', '{tests,examples}/**/*.test.ts'],
          exclude: [PACKAGE_TEST],
        }),
    setupFiles: ['tests/support/setup.ts'],
    // Only a guard against a hang: no test is about speed.
    testTimeout: 120_000,
  },
}));
