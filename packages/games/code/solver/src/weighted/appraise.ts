import type { Code, Feedback } from '@paddock/code-rules';
import type { Appraisal } from '../appraisal.ts';
import { totalWeight, uncertaintyOf, type Candidate } from './candidates.ts';
import { bitsLeftIn, Divider } from './divider.ts';

/** Each figure is summed over the boards. */
export function appraiseOn(
  feedback: Feedback,
  boards: readonly (readonly Candidate[])[],
  guess: Code,
): Appraisal {
  const appraisal = { guess, isPossible: false, replies: 0, worstLeft: 0, meanLeft: 0, bits: 0 };
  for (const candidates of boards) {
    const parts = new Divider(feedback, candidates).divide(guess);
    const total = totalWeight(candidates);
    const bitsLeft = parts.reduce((sum, part) => sum + part.weight * bitsLeftIn(part), 0) / total;
    appraisal.isPossible ||= parts.some(({ isWin }) => isWin);
    appraisal.replies += parts.length;
    appraisal.worstLeft += parts.reduce((most, { count }) => Math.max(most, count), 0);
    appraisal.meanLeft += parts.reduce((sum, { weight, count }) => sum + weight * count, 0) / total;
    appraisal.bits += Math.max(0, uncertaintyOf(candidates) - bitsLeft);
  }
  return appraisal;
}
