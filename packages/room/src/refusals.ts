import type { Refusal } from './protocol.ts';

const SENTENCES = {
  stale: 'That answers another revision than the latest.',
  'not-allowed': 'That cannot be done now.',
  'nothing-to-undo': 'There is nothing to take back.',
  overtaken:
    'This game has gone on in another window, so your last move was not played. Here is how it stands.',
  proposed: 'The others must agree first.',
} as const;

export function explainRefusal(refusal: Refusal): string {
  return 'reason' in refusal ? refusal.reason : SENTENCES[refusal.kind];
}
