// All that passes between a room and a screen. It is plain JSON, so a socket can carry it.
import type { GameChoice, Level, Outcome, Seat } from '@paddock/engine';
import type { Notes, Save, Tally } from '@paddock/storage';

/** A screen's way into a room. Messages arrive in the order sent, and never during `send`. */
export interface SeatConnection {
  send(intent: Intent): void;
  /** The first message is the game as it stands. */
  listen(listener: (message: RoomMessage) => void): void;
}

export interface Player {
  /** From 0. A player keeps it as seats change. */
  readonly number: number;
  /** A person's own, if they have given one. */
  readonly name: string | null;
  readonly role: string;
  readonly isPerson: boolean;
  /** A person at another device. */
  readonly isRemote?: boolean;
  /** The running score, with this game once it is over. */
  readonly total: Tally;
}

/** A game as one seat may know it. */
export interface Snapshot {
  /** It grows whenever the game changes. */
  readonly revision: number;
  readonly saveId: string;
  readonly choice: GameChoice;
  /** By seat. */
  readonly players: readonly Player[];
  /** Whose view this is; `null` is a spectator's. People who share a screen get the one to move's. */
  readonly seat: Seat | null;
  readonly view: unknown;
  /** The view has something that the others at this screen may not see. */
  readonly isPrivate: boolean;
  readonly notes: Notes;
  /** Who is to move; no one, once there is an outcome. */
  readonly turn: Seat | null;
  readonly scores: readonly number[];
  readonly outcome: Outcome | null;
  readonly level: Level;
  readonly alternate: boolean;
  readonly assisted: boolean;
  readonly daily: string | null;
  readonly isRepeat: boolean;
  readonly isChallenge: boolean;
  /** The room is on a server, where one may give up or ask to undo out of turn. */
  readonly isOnline?: boolean;
  /** Others play the same game at once, so its own outcome does not say who has won. */
  readonly isRace?: boolean;
  /** What this room would refuse, and a screen should not offer. */
  readonly barred?: readonly Intent['type'][];
}

/** What changes the game, or answers one moment of it. */
export type GameIntent =
  /** In a record's notation. */
  | { readonly type: 'move'; readonly move: string }
  | { readonly type: 'undo'; readonly isWholeTurn?: boolean }
  /** Replaces all of this seat's moves. */
  | { readonly type: 'correct'; readonly moves: readonly string[] }
  | { readonly type: 'hint' }
  | { readonly type: 'resign' }
  | { readonly type: 'again' };

/** Whether a server takes it from a seat that is not to move. */
export function needsNoTurn({ type }: Pick<GameIntent, 'type'>): boolean {
  return type === 'undo' || type === 'resign';
}

export type Intent =
  | (GameIntent & { readonly revision: number })
  | { readonly type: 'notes'; readonly notes: Notes }
  | { readonly type: 'withdraw-hint' }
  /** Asks for the save. One that holds a secret is help. */
  | { readonly type: 'export' }
  /** Asks for the secret, on the way out. Input that has merely ended gets it only where that costs nothing. */
  | { readonly type: 'quit'; readonly isEndOfInput?: boolean };

/** Why an intent changed nothing. */
export type Refusal =
  /** It answered an earlier revision. */
  | { readonly kind: 'stale' }
  | { readonly kind: 'not-allowed' }
  | { readonly kind: 'illegal'; readonly reason: string }
  | { readonly kind: 'nothing-to-undo' }
  | { readonly kind: 'no-hint'; readonly reason: string }
  /** The stored game is not this one, as when another copy of the app has played on. It follows. */
  | { readonly kind: 'overtaken' }
  /** It waits for the others' consent. */
  | { readonly kind: 'proposed' }
  /** By one of a server's own rules or limits. */
  | { readonly kind: 'denied'; readonly reason: string };

export type RoomMessage =
  | ({ readonly type: 'state' } & Snapshot)
  | { readonly type: 'refused'; readonly refusal: Refusal }
  | { readonly type: 'hint'; readonly revision: number; readonly advice: unknown }
  | { readonly type: 'save'; readonly save: Save }
  | { readonly type: 'farewell'; readonly secret: string | null }
  /** The game cannot go on, as when a plugin has thrown. */
  | { readonly type: 'failed'; readonly reason: string };
