import type { Refusal } from '@paddock/room';
import type { Notice, Presenter } from './presenter.ts';

/** Nothing for an intent that only came twice, or too late. */
export function describeRefusal(refusal: Refusal, presenter: Presenter): Notice | undefined {
  switch (refusal.kind) {
    case 'stale':
      return undefined;
    case 'illegal':
      return presenter.remind(refusal.reason);
    case 'not-allowed':
      return { tone: 'problem', text: 'That cannot be done now.' };
    case 'nothing-to-undo':
      return { tone: 'problem', text: 'There is nothing to take back.' };
    case 'no-hint':
      return { tone: 'problem', text: refusal.reason };
    case 'overtaken':
      return {
        tone: 'problem',
        text: 'This game has gone on in another window, so your last move was not played. Here is how it stands.',
      };
  }
}
