import {
  hasSameHelp,
  isSamePosition,
  leadsTo,
  withHelpFrom,
  withSitting,
  type Save,
} from '../save.ts';

export type GameChange =
  /** The game is new here; or it has gone two ways, and `save` is the other way under a new id. */
  | { readonly kind: 'added' | 'diverged'; readonly save: Save }
  /** `save` replaces a stored game that was at an earlier position, or knew of less help. */
  | { readonly kind: 'advanced'; readonly save: Save };

/** What to write so that `stored` has every move of `brought`. With that written, it gives nothing. */
export function mergeGames(stored: readonly Save[], brought: readonly Save[]): GameChange[] {
  const played = stored.filter(({ sitting }) => sitting.status !== 'unplayed');
  const byId = new Map(played.map((save) => [save.sitting.id, save]));
  const byGameId = new Map<string, Save[]>();
  for (const save of played)
    byGameId.set(save.sitting.gameId, [...(byGameId.get(save.sitting.gameId) ?? []), save]);
  const takenIds = new Set([...byId.keys(), ...brought.map(({ sitting }) => sitting.id)]);
  const replaced = new Set<Save>();

  return brought.flatMap((save): GameChange | [] => {
    const { id, gameId } = save.sitting;
    const copies = [byId.get(id) ?? [], byGameId.get(gameId) ?? []].flat();
    const same = copies.find((own) => isSamePosition(own, save));
    if (same) {
      const helped = withHelpFrom(same, save);
      const isNews = same.sitting.status !== 'finished' && !hasSameHelp(helped, same);
      return isNews ? { kind: 'advanced', save: helped } : [];
    }
    if (copies.some((own) => leadsTo(save, own))) return [];
    const behind = copies.find((own) => !replaced.has(own) && leadsTo(own, save));
    if (behind) {
      replaced.add(behind);
      const { sitting } = behind;
      const later = withSitting(save, { id: sitting.id, gameId: sitting.gameId });
      return { kind: 'advanced', save: withHelpFrom(later, behind) };
    }
    if (!byId.has(id)) return { kind: 'added', save };
    return { kind: 'diverged', save: withSitting(save, { id: freeId(id, takenIds) }) };
  });
}

/** It begins as `id` does, so a daily puzzle is still found by its date. */
function freeId(id: string, taken: Set<string>): string {
  let copy = 2;
  while (taken.has(`${id}-${copy}`)) copy++;
  taken.add(`${id}-${copy}`);
  return `${id}-${copy}`;
}
