import { COMPUTER, HUMAN } from '../catalog.ts';
import { messageOf, SetupError } from '../errors.ts';
import type { Game } from '../game.ts';
import { createPaddock, type Paddock } from '../paddock.ts';
import type { Alphabet, Plugin, Preset } from '../plugin.ts';
import type { Role } from '../role.ts';
import type { GameChoice } from '../setup.ts';
import { checkGame, type CheckSettings } from './check-game.ts';
import { announcing, type Monitor } from './monitor.ts';
import { checkShape } from './shape.ts';

const ANSWER_MS = 10_000;
const MOST_MOVES = 10_000;

/** What the check of one game, alphabet or role works with. */
interface Context {
  readonly paddock: Paddock;
  readonly plugin: Plugin;
  readonly settings: CheckSettings;
  /** For a role's answer. */
  readonly timeoutMs: number | undefined;
  readonly running: (activity: string) => void;
}

/**
 * Holds each of a plugin's games, alphabets and expansions to the engine's contract, and has each of its roles
 * play. It may build on `builtIn`, and take their ids. A monitor takes over the keeping of time.
 * @returns what is wrong, in sentences
 */
export async function checkPluginAmong(
  builtIn: readonly Plugin[],
  plugin: Plugin,
  settings: CheckSettings = {},
  monitor?: Monitor,
): Promise<string[]> {
  const faults: string[] = [];
  for await (const fault of faultsOf(builtIn, plugin, settings, monitor)) {
    faults.push(fault);
    monitor?.found(fault);
  }
  return faults;
}

async function* faultsOf(
  builtIn: readonly Plugin[],
  plugin: Plugin,
  settings: CheckSettings,
  monitor: Monitor | undefined,
): AsyncGenerator<string> {
  let paddock: Paddock;
  try {
    paddock = createPaddock({ builtIn, plugins: [checkShape(plugin)] });
  } catch (thrown) {
    return yield messageOf(thrown);
  }
  const { presets = [], rules = [], alphabets = [], expansions = [], roles = [] } = plugin;
  if ([presets, rules, alphabets, expansions, roles].every((list) => list.length === 0)) {
    yield 'It has no alphabets, rules, expansions, roles or presets.';
  }
  yield* rules
    .filter(({ id }) => !presets.some((preset) => preset.rules === id))
    .map(({ id }) => `No preset uses the rules ${id}, so they cannot be played.`);

  const timeoutMs = monitor ? undefined : ANSWER_MS;
  const check = async (
    subject: string,
    work: (context: Context) => Promise<readonly string[]>,
  ): Promise<string[]> => {
    const running = (activity: string): void => monitor?.running(`${subject}: ${activity}`);
    const found = await work({ paddock, plugin, settings, timeoutMs, running }).catch(
      (thrown: unknown) => [messageOf(thrown)],
    );
    return found.map((fault) => `${subject}: ${fault}`);
  };
  for (const { id } of presets)
    yield* await check(`The game ${id}`, (context) => checkChoice(context, { game: id }));
  for (const each of alphabets)
    yield* await check(`The alphabet ${each.id}`, (context) => checkAlphabet(context, each));
  for (const { id, family } of expansions)
    yield* await check(`The expansion ${id}`, async (context) =>
      checkChoice(context, { game: presetFor(context, family).id, options: { [id]: true } }),
    );
  for (const each of roles)
    yield* await check(`The role ${each.id}`, (context) => checkRole(context, each));
}

async function setUpGame({ paddock, running }: Context, choice: GameChoice): Promise<Game> {
  running(`The setUp of ${choice.game}`);
  return (await paddock.setUp(choice)).game;
}

async function checkChoice(context: Context, choice: GameChoice): Promise<string[]> {
  const game = await setUpGame(context, choice);
  const announce = (method: string): void => context.running(`A call of ${method}`);
  return [...(game.warnings ?? []), ...checkGame(announcing(game, announce), context.settings)];
}

async function checkAlphabet(context: Context, { id, family }: Alphabet): Promise<string[]> {
  // Then it has been checked with that game.
  if (context.plugin.presets?.some((preset) => preset.alphabet === id)) return [];
  return checkChoice(context, { game: presetFor(context, family).id, options: { alphabet: id } });
}

async function checkRole(context: Context, role: Role): Promise<string[]> {
  const { paddock, timeoutMs, running } = context;
  if (role.id === HUMAN || role.id === COMPUTER) {
    return ['The apps give that name a meaning of their own; choose another.'];
  }
  const preset = presetFor(context, role.family);
  const { seats } = await setUpGame(context, { game: preset.id });
  const objections: string[] = [];
  for (const seat of seats.keys()) {
    const roles = seats.map((_, each) => (each === seat ? role.id : 'random'));
    const where = `In seat ${seat} of ${preset.id} it`;
    running(`Taking seat ${seat} of ${preset.id}`);
    const match = await paddock
      .createMatch({ game: preset.id, roles, seed: 'check', thinkMs: 10, timeoutMs })
      .catch((thrown: unknown) =>
        thrown instanceof SetupError
          ? void objections.push(thrown.message)
          : Promise.reject(thrown),
      );
    if (!match) continue;
    const endless = new AbortController();
    let moves = 0;
    match.observe(() => {
      running(`A turn with it in seat ${seat} of ${preset.id}`);
      if (++moves > MOST_MOVES) endless.abort();
    });
    const outcome = await match.run(endless.signal);
    if (!outcome) return [`${where} had not finished after ${MOST_MOVES} moves.`];
    const forfeit = outcome.forfeits.find((each) => each.seat === seat);
    if (forfeit) return [`${where} forfeited (${forfeit.reason.replace(/\.$/, '')}).`];
  }
  return objections.length === seats.length
    ? [`It takes no seat of ${preset.id}. ${objections[0]}`]
    : [];
}

/** A game of the family: the plugin's own if it has one. */
function presetFor({ paddock: { catalog }, plugin }: Context, family: string | undefined): Preset {
  const isOfFamily = (preset: Preset): boolean =>
    catalog.rules.some(
      (rules) => rules.id === preset.rules && (family ?? rules.family) === rules.family,
    );
  const preset = [...(plugin.presets ?? []), ...catalog.presets].find(isOfFamily);
  if (preset) return preset;
  throw new SetupError(`No game is of the family ${family}.`);
}
