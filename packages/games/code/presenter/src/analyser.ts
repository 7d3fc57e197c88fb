import type { Analyser, AnalysisService } from '@paddock/client/workers';
import { FAMILY } from '@paddock/code-rules';
import type { CodeAnalysis } from './analysis.ts';

export type CodeAnalyser = Analyser<CodeAnalysis>;

/** Asks the solver, in a worker. */
export function codeAnalyser(analysis: AnalysisService): CodeAnalyser {
  return analysis.of<CodeAnalysis>(FAMILY);
}
