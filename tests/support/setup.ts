import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeEach } from 'vitest';

fc.configureGlobal({ seed: 1977 });

// No test may read or write the settings of whoever runs it, or of another test.
beforeEach(({ onTestFinished }) => {
  const home = (process.env.PADDOCK_HOME = mkdtempSync(join(tmpdir(), 'paddock-home-')));
  // These hooks run last to first, so the programs that may still be saving there are ended before.
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
});
