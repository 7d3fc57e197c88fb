import type { Remark } from '@paddock/code-solver';

/** What a review comes to, in sentences. There must be at least one remark. */
export function summarise(remarks: readonly Remark[]): string[] {
  const sum = (of: (remark: Remark) => number): number =>
    remarks.reduce((total, remark) => total + of(remark), 0);
  const skill = Math.round((100 * sum((remark) => remark.skill)) / remarks.length);
  const luck = sum((remark) => remark.luck);
  const fortune =
    Math.abs(luck) < 0.5
      ? 'even luck'
      : `${Math.abs(luck).toFixed(1)} bits of ${luck > 0 ? 'good' : 'bad'} luck`;
  const sentences = [`Skill ${skill}% on average, with ${fortune}.`];
  if (remarks.some(({ givenAway }) => givenAway === null)) return sentences;
  const cost = sum(({ givenAway }) => givenAway ?? 0);
  return [
    ...sentences,
    cost === 0
      ? 'Every guess was optimal.'
      : `Against optimal play, ${cost.toFixed(2)} guesses were given away.`,
  ];
}
