import type { Options } from '@paddock/engine';
import { withStandIns, type Score } from '../bulls-and-cows/score.ts';
import type { Code } from '../code.ts';
import type { Reply, Variant } from './variant.ts';

/**
 * The reply to every pair of codes with this score; nothing if that cannot be shown. The variant is
 * asked about two stand-ins, for which `score` gives this. If it answers without reading them, then no
 * other pair could have made it answer otherwise. Trying real codes would miss a rare exception.
 * @throws if it reads them, or whatever else it throws
 */
export function replyToScore<R extends Reply>(
  variant: Variant<R>,
  options: Options,
  length: number,
  score: Score,
): R | undefined {
  let wasRead = false;
  const read = (): never => {
    wasRead = true;
    throw new Error('A stand-in has no symbols.');
  };
  // Any use of a stand-in calls `read`, except asking for its length, which all codes share.
  const get = (_: Code, key: string | symbol): number => (key === 'length' ? length : read());
  const traps = new Proxy({}, { get: (_, trap) => (trap === 'get' ? get : read) });
  const [secret, guess] = [new Proxy<Code>([], traps), new Proxy<Code>([], traps)];
  const reply = withStandIns({ codes: [secret, guess], score }, () =>
    variant.reply(secret, guess, options),
  );
  // The variant may have caught the error.
  return wasRead ? undefined : reply;
}
