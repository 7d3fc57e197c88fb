import { BREAKER, graphemes, type Code } from '@paddock/code-games';
import { EMPTY_ENTRY, type Cast, type CodeDialogue } from '@paddock/ui';
import { cycleNote, NO_NOTES, type Notes } from '@paddock/ui/notes';
import { PegRow } from '@paddock/ui/peg-row';
import { Store } from '@paddock/ui/store';
import type { Desk } from '../desk.ts';
import { isCharacter, stepOf, type Press } from '../keys.ts';
import { clamp, cycle } from '../viewport.ts';

interface PadState {
  readonly row: PegRow;
  readonly notes: Notes;
  /** The place in the alphabet of the symbol that is being noted, while notes are taken. */
  readonly noting: number | undefined;
  /** How far above the last row the pointer is. */
  readonly rowsUp: number;
}

/** A person's workings in one code game, which the rules never see, and the keys that change them. */
export class Pad extends Store<PadState> {
  constructor(
    private readonly desk: Desk,
    private readonly dialogue: CodeDialogue,
    private readonly cast: Cast,
  ) {
    super({
      row: PegRow.empty(dialogue.game.space),
      notes: NO_NOTES,
      noting: undefined,
      rowsUp: 0,
    });
  }

  get isPicking(): boolean {
    return this.dialogue.view().phase === 'guess' && this.cast.isPerson(BREAKER);
  }

  /** The row as it stands with what has been typed laid into it. */
  rowWith(typed: string): PegRow {
    const { row } = this.get();
    return typed.trim() === '' || typed.startsWith('/') ? row : row.put(...this.symbolsIn(typed));
  }

  /** Lays out a guess that has been advised, or sent back with a warning. */
  propose(code: Code): void {
    const laid = this.get()
      .row.moveTo(0)
      .put(...code);
    this.update({ row: laid.moveTo(0), rowsUp: 0 });
  }

  /** False for a key that is left to the line being typed. */
  take(press: Press, typed: string): boolean {
    if (!this.isPicking) return this.scroll(press);
    const { noting } = this.get();
    if (noting !== undefined) return this.note(press, noting);
    if (press !== 'tab') return this.pick(press, typed);
    this.update({ noting: 0 });
    return true;
  }

  /** What a line means, given the pegs that are picked and the row that is pointed at. */
  complete(line: string): string {
    const { game, sheet } = this.dialogue;
    const { row, rowsUp } = this.get();
    this.update({ rowsUp: 0 });
    if (sheet && rowsUp > 0 && game.feedback.parse(line).ok)
      return `/fix ${sheet.lastRow - rowsUp + 1} ${line}`;
    if (!this.isPicking || row.isEmpty || !this.isPegs(line) || /^\s*quit\s*$/i.test(line))
      return line;
    const filled = this.rowWith(line);
    this.update({ row: filled.code ? filled.next() : filled });
    // With spaces, even Q U I T is a guess.
    return filled.pegs.map((peg) => game.space.symbols[peg ?? -1] ?? '').join(' ');
  }

  private scroll(press: Press): boolean {
    const step = stepOf(press, 'down', 'up') ?? stepOf(press, 'page-down', 'page-up');
    if (!step) return false;
    const { rows, phase } = this.dialogue.view();
    const total = rows.length + Number(phase !== 'over');
    this.update({ rowsUp: clamp(this.get().rowsUp + step, total) });
    return true;
  }

  private pick(press: Press, typed: string): boolean {
    const recall = stepOf(press, 'page-down', 'page-up') ?? stepOf(press, 'ctrl-n', 'ctrl-p');
    const [spin, move] = [stepOf(press, 'up', 'down'), stepOf(press, 'left', 'right')];
    const isBlank = typed === '';
    const isOurs =
      recall ?? spin ?? move ?? (isBlank && [' ', 'backspace', 'escape'].includes(press));
    if (!isOurs || !this.isPegs(typed)) return false;
    const row = this.rowWith(typed);
    if (press === 'escape' && row.isEmpty) return false;

    this.desk.update({ entry: EMPTY_ENTRY });
    if (recall) this.recall(row, recall);
    else if (spin) this.update({ row: row.spin(spin) });
    else if (move) this.update({ row: row.moveTo(row.cursor + move) });
    else if (press === ' ') this.update({ row: row.toggleHold() });
    else if (press === 'backspace') this.update({ row: row.erase() });
    else this.update({ row: PegRow.empty(this.dialogue.game.space), rowsUp: 0 });
    return true;
  }

  private recall(row: PegRow, step: number): void {
    const clues = this.dialogue.game.clues(this.dialogue.view());
    const rowsUp = clamp(this.get().rowsUp + step, clues.length + 1);
    const earlier = clues[clues.length - rowsUp];
    this.update({ rowsUp, row: earlier ? row.recall(earlier.guess) : row.next() });
  }

  private note(press: Press, noting: number): boolean {
    if (press.startsWith('ctrl-')) return false;
    const { space } = this.dialogue.game;
    const step = stepOf(press, 'left', 'right');
    const named = isCharacter(press) ? space.findSymbol(press, { ignoreCase: true }) : -1;
    const marked = [' ', 'up', 'down'].includes(press) ? noting : named;
    if (step) this.update({ noting: cycle(noting + step, space.symbols.length) });
    else if (marked >= 0)
      this.update({ noting: marked, notes: cycleNote(this.get().notes, space.symbols[marked]!) });
    else if (['tab', 'enter', 'escape'].includes(press)) this.update({ noting: undefined });
    return true;
  }

  /** Whether text is nothing but symbols, and no more of them than a code has. */
  private isPegs(text: string): boolean {
    const symbols = this.symbolsIn(text);
    return symbols.length <= this.dialogue.game.space.length && !symbols.includes(-1);
  }

  private symbolsIn(text: string): number[] {
    const { game, ignoreCase } = this.dialogue;
    const characters = graphemes(text.replace(/\s/g, ''));
    return characters.map((character) => game.space.findSymbol(character, { ignoreCase }));
  }
}
