// tsyringe refuses to load until the reflection polyfill has. Its parts are assigned here rather
// than re-exported, so that a bundler cannot skip this module and drop the polyfill.
import 'reflect-metadata/lite';
import * as tsyringe from 'tsyringe';

export type { DependencyContainer, InjectionToken } from 'tsyringe';

export const inject: typeof tsyringe.inject = tsyringe.inject;
export const injectable: typeof tsyringe.injectable = tsyringe.injectable;
export const oncePerContainer: typeof tsyringe.instancePerContainerCachingFactory =
  tsyringe.instancePerContainerCachingFactory;

/** Marks the first parameter of a class that a `Builder` makes. */
export const GIVEN: tsyringe.InjectionToken = Symbol('given');

/** Makes objects of which there are many, such as rooms. */
export class Builder {
  constructor(private readonly container: tsyringe.DependencyContainer) {}

  /** The constructor gets `given` first, and its other parameters from the container. */
  build<T, Given>(type: new (given: Given, ...services: never[]) => T, given: NoInfer<Given>): T {
    const child = this.container.createChildContainer().registerInstance(GIVEN, given);
    return child.resolve(type as tsyringe.InjectionToken<T>);
  }
}

/** tsyringe's own container is global; a child of it keeps two hosts in one process apart. */
export function createContainer(): tsyringe.DependencyContainer {
  const container = tsyringe.container.createChildContainer();
  return container.registerInstance(Builder, new Builder(container));
}
