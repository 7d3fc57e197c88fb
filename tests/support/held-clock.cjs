// Loaded into a program or a page before it starts. The moment in which a second tap counts as a
// slip then lasts until the test ends it, however slow or fast the machine is.
{
  const SETTLING_MS = 400;
  const { setTimeout: start, clearTimeout: stop } = globalThis;
  const held = new Set();

  Object.assign(globalThis, {
    setTimeout(ring, ms, ...args) {
      if (ms !== SETTLING_MS) return start(ring, ms, ...args);
      held.add(ring);
      return ring;
    },
    clearTimeout(timer) {
      if (!held.delete(timer)) stop(timer);
    },
    endSettling() {
      const due = [...held];
      held.clear();
      for (const ring of due) ring();
    },
  });

  // A program answers by setting the terminal's title, which leaves its screen as it is.
  globalThis.process?.on('SIGUSR2', () => {
    globalThis.endSettling();
    process.stdout.write('\u001B]0;settled\u0007');
  });
}
