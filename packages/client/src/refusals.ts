import { explainRefusal, type Refusal } from '@paddock/room';
import type { Notice, Presenter } from './presenter.ts';

/** Nothing for an intent that only came twice or too late, or that may yet be carried out. */
export function describeRefusal(refusal: Refusal, presenter: Presenter): Notice | undefined {
  if (refusal.kind === 'stale' || refusal.kind === 'proposed') return undefined;
  if (refusal.kind === 'illegal') return presenter.remind(refusal.reason);
  return { tone: 'problem', text: explainRefusal(refusal) };
}
