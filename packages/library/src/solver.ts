export { assist, codeSolver, evaluate, review, strategyRole, verify } from '@paddock/code-solver';
export type {
  Advice,
  Appraisal,
  AssistSettings,
  Evaluation,
  EvaluationSettings,
  Figures,
  Progress,
  Remark,
  StrategyDefinition,
  WrittenTree,
} from '@paddock/code-solver';
