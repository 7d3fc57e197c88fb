// tsyringe refuses to load until the reflection polyfill has. Its parts are assigned here rather
// than re-exported, so that a bundler cannot skip this module and drop the polyfill.
import 'reflect-metadata/lite';
import * as tsyringe from 'tsyringe';

export type { DependencyContainer, InjectionToken } from 'tsyringe';

export const inject: typeof tsyringe.inject = tsyringe.inject;
export const injectable: typeof tsyringe.injectable = tsyringe.injectable;
export const oncePerContainer: typeof tsyringe.instancePerContainerCachingFactory =
  tsyringe.instancePerContainerCachingFactory;

/** tsyringe's own container is global; a child of it keeps two hosts in one process apart. */
export function createContainer(): tsyringe.DependencyContainer {
  return tsyringe.container.createChildContainer();
}
