import {
  codeGameOf,
  formatCount,
  describeReplies,
  formatLuck,
  hasOwnMarks,
  showClue,
  summarise,
} from '@paddock/code-presenter';
import { reviewGame } from '@paddock/code-presenter/analysis';
import type { CodeGame, CodeView } from '@paddock/code-rules';
import type { BoardsRemark, Remark } from '@paddock/code-solver';
import { InputError } from '@paddock/engine';
import { print, printJson, table } from '@paddock/node-host';
import type { Reviewer } from '@paddock/terminal-kit';

const LEGEND =
  'Skill is the information that a guess could expect, against the most that any could.\nLuck is the bits beyond that. Cost is the guesses added on average, against optimal play.';

export const review: Reviewer = ({ replay: { setup, view } }, { json, playouts }) => {
  const game = codeGameOf(setup);
  if (playouts !== undefined) throw new InputError("A code game's review takes no --playouts.");
  const remarks = reviewGame(game, view as CodeView);
  if (json) printJson({ guesses: remarks.map((remark) => toJson(game, remark)) });
  else print(...describe(game, remarks));
};

function toJson({ space }: CodeGame, { boards, ...remark }: BoardsRemark): object {
  const { guess, best, contradicts } = remark;
  const left = ({ codesLeft }: Pick<Remark, 'codesLeft'>): object => ({
    codesLeft: codesLeft?.map((code) => space.format(code)) ?? null,
  });
  return {
    ...remark,
    ...left(remark),
    ...(boards.length > 1 && { boards: boards.map((each) => each && { ...each, ...left(each) }) }),
    guess: space.format(guess),
    best: space.format(best),
    contradicts: contradicts === null ? null : contradicts + 1,
  };
}

function describe(game: CodeGame, remarks: readonly Remark[]): string[] {
  const { space, feedback } = game;
  if (remarks.length === 0) return ['No guess has been answered yet.'];
  const rows = remarks.map((remark, row) => [
    `${row + 1}`,
    space.format(remark.guess),
    hasOwnMarks(feedback) ? describeReplies(showClue(game, remark).replies) : remark.reply,
    formatCount(remark.before, remark.estimated?.before),
    formatCount(remark.after, remark.estimated?.after),
    ...[remark.bits.toFixed(1), `${Math.round(100 * remark.skill)}%`, formatLuck(remark.luck)].map(
      (figure) => (remark.estimated ? `~${figure}` : figure),
    ),
    remark.givenAway?.toFixed(2) ?? '?',
    space.format(remark.best),
    remark.contradicts === null ? '' : `against row ${remark.contradicts + 1}`,
  ]);
  const heading = [
    '#',
    'Guess',
    'Reply',
    'Before',
    'After',
    'Bits',
    'Skill',
    'Luck',
    'Cost',
    'Best',
  ];
  return [
    ...table([heading, ...rows], [0, 3, 4, 5, 6, 7, 8]),
    '',
    ...summarise(remarks),
    '',
    LEGEND,
  ];
}
