export { GameReview, otherThan, requestReview, type Version } from './game-review.ts';
export { formatLead, type LeadChart } from './lead-chart.ts';
