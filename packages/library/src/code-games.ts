export {
  BREAKER,
  CodeGame,
  codeGames,
  codeRules,
  MAKER,
  markPlaces,
  score,
} from '@paddock/code-games';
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
  Puzzle,
  Reply,
  Row,
  Score,
  Variant,
} from '@paddock/code-games';
export { codeVariants } from '@paddock/code-variants';
