import type { Refusal } from './protocol.ts';

const SENTENCES = {
  stale: 'That answers another revision than the latest.',
  'nothing-to-undo': 'There is nothing to take back.',
  overtaken:
    'This game has gone on in another window, so your last move was not played. Here is how it stands.',
  unsaved: 'The server could not save that, so it was not done. Try again in a moment.',
  proposed: 'The others must agree first.',
} as const;

export function denied(reason: string): Refusal {
  return { kind: 'denied', reason };
}

export function explainRefusal(refusal: Refusal): string {
  return 'reason' in refusal ? refusal.reason : SENTENCES[refusal.kind];
}
