import { BREAKER, MAKER, type CodeView } from '@paddock/code-games';
import {
  describeProbe,
  quitCaveat,
  samplingCaveat,
  UNDECIDED,
  type Cast,
  type CodeDialogue,
  type Notice,
} from '@paddock/ui';

/** What is worth saying when the session has said nothing. */
export function tipsFor(dialogue: CodeDialogue, view: CodeView, cast: Cast): Notice[] {
  const { game } = dialogue;
  const latest = view.rows.length - (view.pending ? 0 : 1);
  const isFirstRow = view.rows.length === 0;
  const probe = latest > 0 && !cast.isPerson(BREAKER) && describeProbe(game, view, latest);
  const texts = [
    view.pending &&
      cast.isPerson(MAKER) &&
      !probe &&
      `Type ${game.feedback.help}; or type your secret, and watch.`,
    isFirstRow &&
      view.phase === 'guess' &&
      cast.isPerson(BREAKER) &&
      `${dialogue.help()[0]} ${quitCaveat(game) ?? ''}`,
    probe,
    view.undecided && UNDECIDED,
    samplingCaveat(game, cast),
  ];
  return texts.filter((text) => typeof text === 'string').map((text) => ({ tone: 'plain', text }));
}
