// A plugin's id takes precedence over a built-in's, so that adding a built-in never breaks a plugin.

/** A preset, rules, an alphabet, an expansion or a role. */
export interface Entry {
  readonly id: string;
  readonly family?: string;
}

/** Whether a name could mean either of them. */
export type Clash = (a: Entry, b: Entry) => boolean;

export const sameId: Clash = (a, b) => a.id === b.id;

export const sameIdInFamily: Clash = (a, b) =>
  sameId(a, b) && (a.family === undefined || b.family === undefined || a.family === b.family);

/**
 * Merges both lists so that the first match for an id is the right one. A plugin's entry replaces
 * the built-in that it clashes with. But if the built-in is for all families and the plugin's entry
 * is for one, the built-in stays, after the plugin's, to serve the other families.
 */
export function overlay<T extends Entry>(
  builtIn: readonly T[],
  added: readonly T[],
  clash: Clash = sameId,
): T[] {
  const merged = builtIn.flatMap((entry) => {
    const rivals = added.filter((each) => clash(each, entry));
    const isReplaced = rivals.some(
      (rival) => entry.family !== undefined || rival.family === undefined,
    );
    return isReplaced ? rivals : [...rivals, entry];
  });
  return [...new Set([...merged, ...added])];
}
