import { COMPUTER, oneLine, PROGRAM, type Seat } from '@paddock/engine';
import type { Player } from '@paddock/room';

/** Who sits where in one game, and what to call them. */
export class Participants {
  /** The seats that people fill. */
  readonly people: readonly Seat[];

  /** @param players by seat */
  constructor(readonly players: readonly Player[]) {
    this.people = [...players.keys()].filter((seat) => players[seat]!.isPerson);
  }

  /** The seat of the only person, who is called `You`. */
  get viewer(): Seat | null {
    return this.people.length === 1 ? this.people[0]! : null;
  }

  isPerson(seat: Seat): boolean {
    return this.people.includes(seat);
  }

  /** `You`, `Player 2`, `Computer`, `Computer 2`, `Knuth`. A player keeps it as seats change. */
  name(seat: Seat): string {
    const number = this.players[seat]!.number + 1;
    if (seat === this.viewer) return 'You';
    if (this.isPerson(seat)) return `Player ${number}`;
    const titles = this.players.map(({ role }) =>
      role.startsWith(PROGRAM) ? 'program' : oneLine(role),
    );
    const role = titles[seat]!;
    const isShared = titles.indexOf(role) !== titles.lastIndexOf(role);
    return `${role.charAt(0).toUpperCase()}${role.slice(1)}${isShared ? ` ${number}` : ''}`;
  }

  /** The name as it begins a sentence. */
  subject(seat: Seat): string {
    const name = this.name(seat);
    return [COMPUTER, 'program'].includes(name.toLowerCase()) ? `The ${name.toLowerCase()}` : name;
  }

  /** The name as it stands inside a sentence. */
  object(seat: Seat): string {
    return this.subject(seat).replace(/^(You$|The )/, (word) => word.toLowerCase());
  }

  /** `Computer 4, You 5 (1 unfinished)`, in an order that stays as seats change. */
  describeTotals(): string {
    return [...this.players.entries()]
      .toSorted(([, a], [, b]) => a.number - b.number)
      .map(
        ([
          seat,
          {
            total: { points, unfinished },
          },
        ]) => `${this.name(seat)} ${points}${unfinished > 0 ? ` (${unfinished} unfinished)` : ''}`,
      )
      .join(', ');
  }
}
