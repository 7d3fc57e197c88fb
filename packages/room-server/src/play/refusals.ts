import type { ServerMessage } from '@paddock/online/protocol';
import { explainRefusal, type Refusal } from '@paddock/room';

export const UNSAVED: Refusal = denied(
  'The server could not save that, so it was not done. Try again in a moment.',
);

export function denied(reason: string): Refusal {
  return { kind: 'denied', reason };
}

export function refusedMessage(refusal: Refusal): ServerMessage {
  return { type: 'refused', kind: refusal.kind, reason: explainRefusal(refusal) };
}
