import type { Scene } from '@paddock/client';
import type { CodeGame, CodeView } from '@paddock/code-rules';

export type CodeScene = Scene<CodeGame, CodeView>;
