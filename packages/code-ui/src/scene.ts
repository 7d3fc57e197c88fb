import type { Scene } from '@paddock/client';
import type { CodeGame, CodeView } from '@paddock/code-games';

export type CodeScene = Scene<CodeGame, CodeView>;
