import { formatLead, type LeadChart } from '@paddock/carcassonne-presenter/review';
import type { MouseEvent, ReactElement } from 'react';

interface Props {
  readonly chart: LeadChart;
  readonly turns: number;
  readonly chosen: number;
  /** The turns that get a number, from 1. */
  readonly marked: readonly number[];
  readonly onChoose: (turn: number) => void;
}

/** A bar for each turn, up from 0 or down. It is laid out in percentages, so its text never shrinks. */
export function LeadFigure({ chart, turns, chosen, marked, onChoose }: Props): ReactElement {
  const { title, leads, low, high, description } = chart;
  const across = (turn: number): string => `${(100 * turn) / turns}%`;
  const tall = (points: number): string => `${(100 * points) / (high - low)}%`;
  const down = (lead: number): string => tall(high - lead);
  const choose = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onChoose(Math.floor((turns * (clientX - left)) / width));
  };
  const now = leads[chosen];
  return (
    <figure className="lead">
      <figcaption>
        {title}
        {now !== undefined && (
          <span>
            <b>{formatLead(now)}</b> after turn {chosen + 1}
          </span>
        )}
      </figcaption>
      <svg role="img" aria-label={description} onClick={choose}>
        <rect className="chosen" x={across(chosen)} width={across(1)} height="100%" />
        {[...leads.entries()].map(([turn, lead]) => (
          <rect
            key={turn}
            className={lead < 0 ? 'behind' : 'ahead'}
            x={across(turn + 0.1)}
            width={across(0.8)}
            y={down(Math.max(0, lead))}
            height={tall(Math.abs(lead))}
          />
        ))}
        <line x2="100%" y1={down(0)} y2={down(0)} />
        <text x={-5} y={4}>
          {formatLead(high)}
        </text>
        <text x={-5} y="100%" dy={4}>
          {formatLead(low)}
        </text>
        {marked.map((turn, place) => (
          <svg key={turn} className="rank" x={across(turn + 0.5)} y="100%">
            <circle cy={10} r={8} />
            <text y={14}>{place + 1}</text>
          </svg>
        ))}
      </svg>
    </figure>
  );
}
