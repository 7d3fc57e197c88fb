export { BREAKER, CodeGame, codeGames, MAKER, score } from '@paddock/code-games';
export type {
  Clue,
  Code,
  CodeMove,
  CodeSpace,
  CodeView,
  Feedback,
  Mark,
  Puzzle,
  Row,
  Score,
} from '@paddock/code-games';
