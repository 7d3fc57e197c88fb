import {
  InputError,
  overriding,
  type Agent,
  type Plugin,
  type Role,
  type Rules,
} from '@paddock/engine';
import { orFail } from './unsettled.ts';

const AGENT_METHODS = ['move', 'observe', 'finish', 'whyLate', 'close'] as const;

/**
 * Wraps a plugin so that a promise of its that can never settle rejects, naming the method at
 * fault.
 */
export function guard(plugin: Plugin, name: string): Plugin {
  const { rules = [], roles = [] } = plugin;
  return overriding(plugin, {
    rules: rules.map((each) => guardRules(each, `the rules ${each.id} in the plugin ${name}`)),
    roles: roles.map((each) => guardRole(each, `the role ${each.id} in the plugin ${name}`)),
  });
}

function guardRules(rules: Rules, owner: string): Rules {
  return overriding(rules, {
    setUp: (...terms) => orFail(rules.setUp(...terms), neverSettles('setUp', owner)),
  });
}

function guardRole(role: Role, owner: string): Role {
  return overriding(role, {
    ...(role.objection && { objection: role.objection.bind(role) }),
    create(seating) {
      const agent = orFail(role.create(seating), neverSettles('create', owner));
      // The type has no promise, but every host awaits it, so JavaScript plugins may return one.
      return agent instanceof Promise
        ? (agent.then((made) => guardAgent(made, owner)) as unknown as Agent)
        : guardAgent(agent, owner);
    },
  });
}

function guardAgent(agent: Agent, owner: string): Agent {
  const guarded = AGENT_METHODS.filter((method) => agent[method]).map((method) => [
    method,
    (...terms: unknown[]): unknown =>
      orFail(Reflect.apply(agent[method]!, agent, terms), neverSettles(method, owner)),
  ]);
  return Object.fromEntries(guarded) as Agent;
}

function neverSettles(method: string, owner: string): () => Error {
  return () => new InputError(`The ${method} of ${owner} returned a promise that never settles.`);
}
