export {
  BREAKER,
  CodeGame,
  codeGames,
  codeRules,
  MAKER,
  markPlaces,
  score,
} from '@paddock/code-rules';
export type {
  Clue,
  Code,
  CodeList,
  CodeMove,
  CodeSpace,
  CodeView,
  Feedback,
  Look,
  Mark,
  Piece,
  GuessingRules as Puzzle,
  Reply,
  Row,
  Score,
  Variant,
} from '@paddock/code-rules';
export { codeVariants } from '@paddock/code-variants';
