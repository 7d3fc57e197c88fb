import type { Puzzle } from '@paddock/code-games';
import type { Advice, Appraisal } from '@paddock/code-solver';
import { count, digits } from '@paddock/engine';
import { table } from '@paddock/node-host';

const EXAMPLES_WIDTH = 45;

export function adviceAsJson({ space }: Puzzle, advice: Advice): object {
  if (advice.kind === 'conflict')
    return { remaining: 0, conflict: advice.rows.map((row) => row + 1) };
  if (advice.kind === 'undecided') return { remaining: null, guess: null };
  const choices = advice.choices.map((choice) => ({
    ...choice,
    guess: space.format(choice.guess),
  }));
  const examples = advice.examples.map((code) => space.format(code));
  return {
    remaining: advice.remaining,
    guess: choices[0]!.guess,
    examples,
    choices,
    sampled: advice.sampled,
  };
}

export function describeAdvice(
  { space }: Puzzle,
  advice: Exclude<Advice, { kind: 'conflict' }>,
): string[] {
  if (advice.kind === 'undecided')
    return ['Not decided: the search found no code that fits, and could not rule one out.'];
  const { remaining, examples, choices, sampled } = advice;
  const [best] = choices;
  const guess = space.format(best.guess);
  if (remaining === 1) return [`Only one code fits: ${guess}.`];

  const shown = examples.slice(0, Math.floor(EXAMPLES_WIDTH / (space.length + 1)));
  const listed = shown.map((code) => space.format(code)).join(' ');
  const left =
    remaining === null ? 'More codes fit than were counted' : `${count(remaining, 'code')} fit`;
  const rows = choices.map((choice) => [space.format(choice.guess), ...figuresOf(choice)]);
  return [
    `${left}${shown.length === remaining ? ':' : ', among them'} ${listed}`,
    '',
    `Guess ${guess}. It can get ${count(best.replies, 'reply', 'replies')}, and the worst leaves ${digits(best.worstLeft)}${sampled === null ? '' : ` of a sample of ${digits(sampled)}`}.`,
    ...(best.isPossible
      ? []
      : ['It is a probe: it cannot be the secret, and is chosen for what its reply will tell.']),
    '',
    ...table([['Guess', 'Replies', 'Worst', 'Mean', 'Bits', 'May win'], ...rows], [1, 2, 3, 4]),
  ];
}

function figuresOf({ replies, worstLeft, meanLeft, bits, isPossible }: Appraisal): string[] {
  return [
    `${replies}`,
    digits(worstLeft),
    meanLeft.toFixed(1),
    bits.toFixed(2),
    isPossible ? 'yes' : 'no',
  ];
}
