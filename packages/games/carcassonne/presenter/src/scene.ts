import type { CarcassonneGame, CarcassonneView } from '@paddock/carcassonne-rules';
import type { Scene } from '@paddock/client';

export type CarcassonneScene = Scene<CarcassonneGame, CarcassonneView>;
