import type { Awaitable, Match, Seat } from '@paddock/engine';
import type { Cast } from './cast.ts';
import type { Dialogue } from './dialogue.ts';
import type { Circumstances } from './finished-game.ts';

export interface Prompt {
  readonly text: string;
  /** The seat being asked for a move. There is none between games. */
  readonly seat?: Seat;
  /** What is typed must not be shown. */
  readonly hidden?: boolean;
}

export interface Notice {
  readonly tone: 'plain' | 'problem' | 'success';
  readonly text: string;
  /** The move that it advises, for a front end that can point to one. */
  readonly move?: unknown;
  /** It only asks for patience, and the next notice takes its place. */
  readonly isPassing?: boolean;
}

/** A match as it stands, with what is needed to present it. */
export interface Scene {
  readonly match: Match;
  readonly cast: Cast;
  readonly dialogue: Dialogue;
  /** What has happened since the last scene, in words, for front ends that draw no board. */
  readonly news: readonly string[];
  /** The running score, when seats alternate. */
  readonly standing: string | undefined;
  readonly circumstances: Circumstances;
}

/** What a session needs from an app. */
export interface FrontEnd {
  /** It can show a notice while it is asking, so a person need not wait for a hint to go on. */
  readonly tellsWhileAsking?: boolean;
  /** Play waits for this, so a front end may linger over the computer's moves. */
  show(scene: Scene): Awaitable<void>;
  tell(notice: Notice): void;
  /** The next line entered; nothing if the input has ended or `signal` is aborted. */
  ask(prompt: Prompt, signal: AbortSignal): Promise<string | undefined>;
}
