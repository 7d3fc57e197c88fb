import type { Mark } from '../legend.ts';
import type { Score } from './score.ts';

export function marksFor({ bulls = 0, cows = 0 }: Partial<Score>, length: number): Mark[] {
  return Array<Mark>(length)
    .fill('miss')
    .fill('near', 0, bulls + cows)
    .fill('exact', 0, bulls);
}
