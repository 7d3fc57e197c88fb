import { quote, series } from '@paddock/engine';
import type { Amendment, FigureKind, MarkKind, TurnOrder } from '../interfaces/index.ts';
import { FOLLOWER, REGION_KINDS } from './base-rules.ts';

const WORD = /^[a-z][a-z-]*$/;
const GLYPH = /^[!-~]$/;
const LISTS = ['help', 'tiles', 'marks', 'goods', 'figures'] as const;
const FUNCTIONS = ['alterTiles', 'drawRank', 'worth'] as const;

/** Why these amendments, which may be a plugin's, cannot be played together; nothing if they can. */
export function findAmendmentFlaw(
  amendments: readonly Amendment[],
  order: TurnOrder,
): string | undefined {
  for (const amendment of amendments) {
    const flaw = flawOf(amendment, order);
    if (flaw) return `The expansion ${amendment.id} ${flaw}.`;
  }
  const starters = amendments.filter(({ start }) => start).map(({ id }) => id);
  if (starters.length > 1) return `The expansions ${series(starters)} each have a start tile.`;
  const kinds = amendments.flatMap(({ marks = [], goods = [], figures = [] }) => [
    ...marks,
    ...goods,
    ...figures,
  ]);
  const ids = [FOLLOWER, ...kinds].map(({ id }) => id);
  const repeated = ids.find((id, place) => ids.indexOf(id) < place);
  return repeated && `Two marks, goods or figures have the id ${quote(repeated)}.`;
}

export function suitsOrder(amendment: Partial<Amendment>, order: TurnOrder): boolean {
  const { needsUsualOrder, goods, figures } = amendment;
  return order === 'follower-first' || !(needsUsualOrder || goods?.length || figures?.length);
}

function flawOf(amendment: Amendment, order: TurnOrder): string | undefined {
  const list = LISTS.find((key) => !Array.isArray(amendment[key] ?? []));
  if (list) return `must give its ${list} as a list`;
  const call = FUNCTIONS.find((key) => amendment[key] && typeof amendment[key] !== 'function');
  if (call) return `must give ${call} as a function`;
  const { placement, marks = [], goods = [], figures = [] } = amendment;
  if (placement && typeof placement.objection !== 'function') {
    return 'needs a function named objection in its placement';
  }
  if (!suitsOrder(amendment, order)) {
    return 'needs the usual order of play, with the follower before the scoring';
  }
  if (![...marks, ...goods].every(isMark)) {
    return 'must give each mark and good an id in lower case, a glyph of one character, and the feature road or castle';
  }
  if (goods.some((good) => typeof good.bonus !== 'function')) return 'must give each good a bonus';
  return figures.map(flawOfFigure).find(Boolean);
}

function isMark({ id = '', glyph, feature }: Partial<MarkKind>): boolean {
  return WORD.test(id) && GLYPH.test(glyph ?? '') && (feature === 'road' || feature === 'castle');
}

function flawOfFigure(figure: FigureKind): string | undefined {
  const { id, name, help, glyph, count, strength, on, recallable } = figure;
  if (!id || !WORD.test(id) || !GLYPH.test(glyph) || !name || !help) {
    return 'must give each figure an id in lower case, a name, a help and a glyph of one character';
  }
  if (![count - 1, strength].every((number) => Number.isInteger(number) && number >= 0)) {
    return `must give the ${name} a whole count of at least 1, and a whole strength`;
  }
  if (!Array.isArray(on) || on.length === 0 || !on.every((kind) => REGION_KINDS.includes(kind))) {
    return `must say where the ${name} stands, out of ${series(REGION_KINDS)}`;
  }
  const isAlone = strength > 0 && on.every((kind) => kind === 'abbey' || kind === 'garden');
  return recallable && !isAlone
    ? `lets the ${name} be recalled, which needs a strength and only abbeys or gardens to stand on`
    : undefined;
}
