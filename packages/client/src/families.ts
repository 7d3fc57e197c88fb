import type { Setup } from '@paddock/engine';
import {
  inject,
  injectable,
  type DependencyContainer,
  type InjectionToken,
} from '@paddock/engine/injection';
import { FAMILY_POLICIES, type FamilyPolicies, type FamilyPolicy } from '@paddock/room';
import type { Family, FamilyTable } from './family.ts';
import { AnalysisService } from './workers/analysis-service.ts';
import { WORKER_LENDER, type WorkerLender } from './workers/spare-workers.ts';

const FAMILY_TABLE: InjectionToken<FamilyTable> = Symbol('family table');

/** Finds the descriptor for a game. One of a family that the app does not know is played as text. */
@injectable()
export class Families implements FamilyPolicies {
  private readonly loaded = new Map<string, Promise<Family>>();

  constructor(
    @inject(FAMILY_TABLE) private readonly table: FamilyTable,
    @inject(AnalysisService) private readonly analysis: AnalysisService,
  ) {}

  async of({ rules: { family: name }, game }: Setup): Promise<Family> {
    if (!Object.hasOwn(this.table, name)) return textFamily();
    if (!this.loaded.has(name))
      this.loaded.set(
        name,
        this.table[name]!().then((module) => module.createFamily(this.analysis)),
      );
    const family = await this.loaded.get(name)!;
    return family.recognises(game) ? family : textFamily();
  }

  async policyFor(setup: Setup): Promise<FamilyPolicy> {
    return (await this.of(setup)).policy;
  }
}

export function registerFamilies(
  container: DependencyContainer,
  table: FamilyTable,
  analysers: WorkerLender,
): DependencyContainer {
  return container
    .registerInstance(FAMILY_TABLE, table)
    .registerInstance(WORKER_LENDER, analysers)
    .registerSingleton(AnalysisService)
    .registerSingleton(Families)
    .register(FAMILY_POLICIES, { useToken: Families });
}

async function textFamily(): Promise<Family> {
  return (await import('./text-family.ts')).textFamily;
}
