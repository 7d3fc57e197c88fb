import { carcassonneAi } from '@paddock/carcassonne-ai';
import { carcassonneExpansions } from '@paddock/carcassonne-expansions';
import { carcassonne } from '@paddock/carcassonne-rules';
import type { Plugin } from '@paddock/engine';

export const plugins: readonly Plugin[] = [carcassonne, carcassonneAi, carcassonneExpansions];
