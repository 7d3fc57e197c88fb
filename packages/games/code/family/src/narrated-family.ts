// The family with its narrator, for an app with a line mode. The browser does not load this.
import type { Family } from '@paddock/client';
import type { AnalysisService } from '@paddock/client/workers';
import { CodePresenter, Narrator } from '@paddock/code-presenter';
import type { CodeGame, CodeView } from '@paddock/code-rules';
import { createFamily as createSilentFamily } from './family.ts';

class NarratingPresenter extends CodePresenter {
  private readonly narrator = new Narrator(this.scene);

  news(): string[] {
    return this.narrator.news(this.scene);
  }
}

export function createFamily(analysis: AnalysisService): Family<CodeGame, CodeView> {
  return {
    ...createSilentFamily(analysis),
    createPresenter: (scene, preferences) => new NarratingPresenter(scene, preferences),
  };
}
