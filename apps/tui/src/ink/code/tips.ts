import type { Notice } from '@paddock/client';
import { BREAKER, MAKER } from '@paddock/code-games';
import {
  describeProbe,
  quitCaveat,
  samplingCaveat,
  UNDECIDED,
  type CodeScene,
} from '@paddock/code-ui';

/** What is worth saying when nothing else has been said. */
export function tipsFor({ setup, game, view, participants }: CodeScene): Notice[] {
  const latest = view.rows.length - (view.pending ? 0 : 1);
  const isFirstRow = view.rows.length === 0;
  const isGuesserHere = participants.isPerson(BREAKER);
  const probe = latest > 0 && !isGuesserHere && describeProbe(game, view, latest);
  const texts = [
    view.pending &&
      participants.isPerson(MAKER) &&
      !probe &&
      `Type ${game.feedback.help}${isGuesserHere ? '' : '; or type your secret, and watch'}.`,
    isFirstRow &&
      view.phase === 'guess' &&
      isGuesserHere &&
      `${setup.rules.description}. ${quitCaveat(game) ?? ''}`,
    probe,
    view.undecided && UNDECIDED,
    samplingCaveat(game, participants),
  ];
  return texts.filter((text) => typeof text === 'string').map((text) => ({ tone: 'plain', text }));
}
