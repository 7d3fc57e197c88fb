import { settleDraft, type Draft } from '@paddock/client';
import { usableLists } from '@paddock/code-games';
import type { Paddock } from '@paddock/engine';

/** The draft to start a game from. Until now its lists were whole, as the length could yet change. */
export async function finishDraft(paddock: Paddock, draft: Draft): Promise<Draft> {
  const lists = usableLists(await paddock.setUp(draft));
  return settleDraft(paddock, { ...draft, options: { ...draft.options, ...lists } });
}
