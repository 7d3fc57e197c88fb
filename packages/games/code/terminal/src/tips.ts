import type { Notice } from '@paddock/client';
import {
  MARK_SIGNS,
  describeMarks,
  describeOccasion,
  describeProbe,
  describeReplying,
  guessesOf,
  hasFlags,
  quitCaveat,
  samplingCaveat,
  UNDECIDED,
  type CodeScene,
} from '@paddock/code-presenter';
import { BREAKER, MAKER } from '@paddock/code-rules';

/** What is worth saying when nothing else has been said. */
export function tipsFor(scene: CodeScene, isRoomy: boolean): Notice[] {
  const { setup, game, view, participants } = scene;
  const legend = describeMarks(game).map(([mark, meaning]) => `${MARK_SIGNS[mark]} ${meaning}`);
  const latest = view.rows.length - (view.pending ? 0 : 1);
  const isFirstRow = guessesOf(view).length === 0;
  const isGuesserHere = participants.isHere(BREAKER);
  const isComputer = !participants.isPerson(BREAKER);
  const probe = latest > 0 && isComputer && describeProbe(game, view, latest);
  const texts = [
    isFirstRow && describeOccasion(scene),
    view.pending &&
      view.kept &&
      participants.isHere(MAKER) &&
      !probe &&
      `Type ${describeReplying(game)}${isComputer ? '; or type your secret, and watch' : ''}.`,
    isFirstRow &&
      view.phase === 'guess' &&
      isGuesserHere &&
      `${setup.rules.description}. ${quitCaveat(game) ?? ''}`,
    isRoomy &&
      !isFirstRow &&
      view.phase === 'guess' &&
      isGuesserHere &&
      legend.length > 0 &&
      legend.join('   '),
    !isFirstRow &&
      isGuesserHere &&
      hasFlags(game) &&
      'One mark is false. A digit flags that place in the last row; /flag ROW PLACE any other.',
    probe,
    view.undecided && UNDECIDED,
    samplingCaveat(game, participants),
  ];
  return texts.filter((text) => typeof text === 'string').map((text) => ({ tone: 'plain', text }));
}
