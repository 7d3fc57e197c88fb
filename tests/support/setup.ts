import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeEach } from 'vitest';

fc.configureGlobal({ seed: 1977 });

// Node reads this whole file at each start, and only the tests of installing go online.
if (process.env.MODE !== 'package') delete process.env.NODE_EXTRA_CA_CERTS;

// No test may read or write the settings of whoever runs it, or of another test.
beforeEach(({ onTestFinished }) => {
  const home = (process.env.PADDOCK_HOME = mkdtempSync(join(tmpdir(), 'paddock-home-')));
  // These hooks run last to first, so the programs that may still be saving there are ended before.
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
});
