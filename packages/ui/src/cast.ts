import { COMPUTER, PROGRAM, type Match, type Seat } from '@paddock/engine';

/** Who sits where in one round, and what to call them. */
export class Cast {
  /** The seats that people fill. */
  readonly people: readonly Seat[];

  /**
   * @param roles each player's role, in the order of the first round
   * @param players the player in each seat this round
   */
  constructor(
    match: Match,
    private readonly roles: readonly string[],
    readonly players: readonly number[],
  ) {
    this.people = [...match.roles.keys()].filter((seat) => match.roles[seat]?.interactive);
  }

  /** Whose view may be on the screen at all times: the only person's, or else a spectator's. */
  get viewer(): Seat | null {
    return this.people.length === 1 ? this.people[0]! : null;
  }

  isPerson(seat: Seat): boolean {
    return this.people.includes(seat);
  }

  /** `You`, `Player 2`, `Computer`, `Computer 2`, `Knuth`. A player keeps it as seats change. */
  name(seat: Seat): string {
    const player = this.players[seat]!;
    if (seat === this.viewer) return 'You';
    if (this.isPerson(seat)) return `Player ${player + 1}`;
    const titles = this.roles.map((role) => (role.startsWith(PROGRAM) ? 'program' : role));
    const role = titles[player]!;
    const isShared = titles.indexOf(role) !== titles.lastIndexOf(role);
    return `${role.charAt(0).toUpperCase()}${role.slice(1)}${isShared ? ` ${player + 1}` : ''}`;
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
}
