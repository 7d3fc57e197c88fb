import type { Mark } from '@paddock/code-rules';

/** Marks as text: on a terminal's board, and among a race's rivals. */
export const MARK_SIGNS: Readonly<Record<Mark, string>> = { exact: '●', near: '○', miss: '·' };
