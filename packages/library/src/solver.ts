export { assist, codeSolver, evaluate, review, verify } from '@paddock/code-solver';
export type {
  Advice,
  Appraisal,
  AssistSettings,
  Evaluation,
  EvaluationSettings,
  Figures,
  Progress,
  Remark,
  WrittenTree,
} from '@paddock/code-solver';
