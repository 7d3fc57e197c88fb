import { carcassonne } from '@paddock/carcassonne';
import { carcassonneAi } from '@paddock/carcassonne-ai';
import { carcassonneExpansions } from '@paddock/carcassonne-expansions';
import type { Plugin } from '@paddock/engine';

export const plugins: readonly Plugin[] = [carcassonne, carcassonneAi, carcassonneExpansions];
