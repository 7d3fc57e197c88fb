import {
  cluesByBoard,
  doubtWins,
  explainConflict,
  splitReply,
  onBoard,
  type Clue,
  type CodeGame,
} from '@paddock/code-rules';
import {
  assistBoards,
  HISTORY_LIMITS,
  readHistory,
  readRow,
  TOO_MANY_ROWS,
} from '@paddock/code-solver';
import { InputError, oneLine, quote, SetupError } from '@paddock/engine';
import { addExamples, print, printJson, readText, warn } from '@paddock/node-host';
import type { Command } from 'commander';
import { adviceAsJson, describeAdvice } from '../advice.ts';
import {
  addCodeCommand,
  addStrategyFlags,
  findBreaker,
  openCodeGame,
  type StrategyFlags,
} from '../code-game.ts';

/** Anything with = in it, unless it could be a mistyped `--flag=value`. */
const ROW = /^(?!--[a-z][a-z-]*=[^,]*$).*=/i;

interface Flags extends StrategyFlags {
  readonly history?: string;
}

export function addAssist(program: Command): void {
  const command = addCodeCommand(program, 'assist', 'suggest a guess for a game played elsewhere');
  addStrategyFlags(command, 'about the guess')
    .argument('[rows...]', 'each guess so far with its reply, as in AABB=1,1')
    .option('--history <file>', 'rows from a file, before any others; - for standard input')
    .action((first: string | undefined, rest: string[], flags: Flags) =>
      first?.includes('=')
        ? advise(undefined, [first, ...rest], flags)
        : advise(first, rest, flags),
    );
  acceptRowsWithDash(command);
  addExamples(
    command,
    'paddock-solver assist AABB=1,1 ABCD=0,2',
    "paddock-solver assist four-words 'RAISE=-Y---;G---Y;-----;YY--G'",
    'paddock-solver assist moo --history game.csv',
  );
}

/** Where `-` is a symbol, a row such as `-+-+=1,2` would be taken for an unknown flag. */
function acceptRowsWithDash(command: Command): void {
  const parseOptions = command.parseOptions.bind(command);
  command.parseOptions = (args) => {
    const { operands, unknown } = parseOptions(args);
    const rest = unknown.filter((arg) => arg !== '--');
    const flags = rest.filter((arg) => arg.startsWith('-') && !ROW.test(arg));
    return flags.length > 0
      ? { operands, unknown: flags }
      : { operands: [...operands, ...rest], unknown: [] };
  };
}

async function advise(
  name: string | undefined,
  rows: readonly string[],
  flags: Flags,
): Promise<void> {
  const { host, game } = await openCodeGame(name, flags);
  const typed = rows.map((row) => readArgument(game, row));
  const clues = [
    ...(flags.history === undefined ? [] : await readFile(game, flags.history)),
    ...typed,
  ];
  if (clues.length > HISTORY_LIMITS.rows) throw new InputError(TOO_MANY_ROWS);

  const knowledge = knowledgeIn(game, clues);
  const strategy = findBreaker(host, flags.strategy);
  const advice = await assistBoards(game, knowledge, { ...flags, strategy });
  if (flags.json) printJson(adviceAsJson(game, advice));
  if (advice.kind === 'guess' || advice.kind === 'undecided') {
    if (!flags.json) print(...describeAdvice(game, advice));
    return;
  }
  const { board, rows: unmet } = advice;
  const account = doubtWins(game, knowledge);
  const reason = explainConflict(account.rules, account.knowledge[board]!, unmet);
  const sentence = onBoard(game.boards, board, reason);
  if (advice.kind === 'conflict') throw new InputError(sentence);
  // The rows may be right and our list lack the code, so this is not an error.
  if (!flags.json) print(sentence);
}

/** A board has a reply in each row until it is solved, and in none after. */
function knowledgeIn({ boards, feedback }: CodeGame, rows: readonly Clue[]): Clue[][] {
  const solved = new Set<number>();
  for (const [row, clue] of boards > 1 ? rows.entries() : []) {
    for (const [board, reply] of splitReply(clue.reply).entries()) {
      if (solved.has(board) !== (reply === '')) {
        const fault = reply === '' ? 'is not solved, so it needs a' : 'is solved, so it gets no';
        throw new InputError(`Board ${board + 1} ${fault} reply in row ${row + 1}.`);
      }
      if (reply === feedback.win) solved.add(board);
    }
  }
  return cluesByBoard(boards, rows);
}

function readArgument(game: CodeGame, row: string): Clue {
  const clue = readRow(game, row);
  if (clue.ok) return clue.value;
  throw new SetupError(`The row ${quote(row)} cannot be read as GUESS=REPLY. ${clue.reason}`);
}

async function readFile(game: CodeGame, path: string): Promise<Clue[]> {
  const clues = readHistory(game, await readText(path, HISTORY_LIMITS.megabytes), warn);
  if (clues.ok) return clues.value;
  throw new InputError(
    `Cannot open ${path === '-' ? 'the history' : oneLine(path)}. ${clues.reason}`,
  );
}
