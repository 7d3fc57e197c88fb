import { settleDraft, type Draft, type Families } from '@paddock/client';
import type { Paddock } from '@paddock/engine';

/** The draft to start a game from. Until now its lists were whole, as the length could yet change. */
export async function finishDraft(
  families: Families,
  paddock: Paddock,
  draft: Draft,
): Promise<Draft> {
  const lists = await families.trimFileOptions(await paddock.setUp(draft));
  return settleDraft(paddock, { ...draft, options: { ...draft.options, ...lists } });
}
