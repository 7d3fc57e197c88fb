import type { ReviewedTurn } from '@paddock/carcassonne-ai/review';
import type { Participants } from '@paddock/client';
import type { Seat } from '@paddock/engine';

/** The scale ends on a multiple of this many points. */
const STEP = 5;

/** One seat's expected final lead through a game. */
export interface LeadChart {
  readonly title: string;
  /** After each turn, for as long as the seat was in the game. */
  readonly leads: readonly number[];
  /** The ends of a scale that holds them all, and 0. */
  readonly low: number;
  readonly high: number;
  /** The chart in words, for screen readers. */
  readonly description: string;
}

export function chartLead(
  turns: readonly ReviewedTurn[],
  seat: Seat,
  participants: Participants,
): LeadChart {
  const leads = turns.flatMap((turn) => turn.leads[seat] ?? []);
  const [least, most] = [Math.min(...leads), Math.max(...leads)];
  const whose = seat === participants.viewer ? 'Your' : `${participants.subject(seat)}'s`;
  const title = `${whose} expected final lead`;
  const at = (turn: number): string => `${formatLead(leads[turn]!)} after turn ${turn + 1}`;
  const course =
    leads.length === 0
      ? 'is unknown'
      : `was highest at ${at(leads.indexOf(most))}, lowest at ${at(leads.indexOf(least))}, and ended at ${at(leads.length - 1)}`;
  return {
    title,
    leads,
    low: STEP * Math.floor(Math.min(-1, least) / STEP),
    high: STEP * Math.ceil(Math.max(1, most) / STEP),
    description: `${title} ${course}.`,
  };
}

/** `+4`, `0`, `-12` */
export function formatLead(points: number): string {
  const whole = Math.round(points);
  return `${whole > 0 ? '+' : ''}${whole}`;
}
