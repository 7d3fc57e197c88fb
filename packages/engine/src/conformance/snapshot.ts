/**
 * Text that is the same for two values exactly when their contents are. It looks into maps, sets
 * and class instances, as a state may hold any of them.
 */
export function snapshot(value: unknown, ancestors: readonly object[] = []): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (ancestors.includes(value)) return 'cycle';
  const path = [...ancestors, value];
  if (Array.isArray(value) || value instanceof Map || value instanceof Set) {
    return `[${Array.from(value as Iterable<unknown>, (item) => snapshot(item, path)).join()}]`;
  }
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  const written = fields.map(([key, field]) => `${key}:${snapshot(field, path)}`);
  return `{${written.toSorted().join()}}`;
}

/** Whether a value comes through JSON unchanged, as it must to reach a worker or a program. */
export function isPlainData(value: unknown): boolean {
  try {
    return snapshot(JSON.parse(JSON.stringify(value))) === snapshot(value);
  } catch {
    return false;
  }
}
