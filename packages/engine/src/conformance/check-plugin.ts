import { messageOf, SetupError } from '../errors.ts';
import { createPaddock, type Paddock } from '../paddock.ts';
import type { Alphabet, Plugin, Preset } from '../plugin.ts';
import type { Role } from '../role.ts';
import type { GameChoice } from '../setup.ts';
import { checkGame, type CheckSettings } from './check-game.ts';
import { checkShape } from './shape.ts';

const ANSWER_MS = 10_000;
const MOST_MOVES = 10_000;

/**
 * Holds each of a plugin's games and alphabets to the engine's contract, and has each of its roles
 * play. `others` are the plugins that it may build on.
 * @returns what is wrong, in sentences
 */
export async function checkPluginAmong(
  others: readonly Plugin[],
  plugin: Plugin,
  settings: CheckSettings = {},
): Promise<string[]> {
  let paddock: Paddock;
  try {
    paddock = createPaddock({ plugins: [...others, checkShape(plugin)] });
  } catch (thrown) {
    return [messageOf(thrown)];
  }
  const { presets = [], rules = [], alphabets = [], roles = [] } = plugin;
  if (presets.length + rules.length + alphabets.length + roles.length === 0) {
    return ['It has no alphabets, rules, roles or presets.'];
  }
  const faults = rules
    .filter(({ id }) => !presets.some((preset) => preset.rules === id))
    .map(({ id }) => `No preset uses the rules ${id}, so they cannot be played.`);
  const check = async (subject: string, work: () => Promise<readonly string[]>): Promise<void> => {
    const found = await work().catch((thrown: unknown) => [messageOf(thrown)]);
    faults.push(...found.map((fault) => `${subject}: ${fault}`));
  };
  for (const { id } of presets)
    await check(`The game ${id}`, () => checkChoice(paddock, { game: id }, settings));
  for (const each of alphabets)
    await check(`The alphabet ${each.id}`, () => checkAlphabet(paddock, plugin, each, settings));
  for (const each of roles)
    await check(`The role ${each.id}`, () => checkRole(paddock, plugin, each));
  return faults;
}

async function checkChoice(
  paddock: Paddock,
  choice: GameChoice,
  settings: CheckSettings,
): Promise<string[]> {
  return checkGame((await paddock.setUp(choice)).game, settings);
}

async function checkAlphabet(
  paddock: Paddock,
  plugin: Plugin,
  { id, family }: Alphabet,
  settings: CheckSettings,
): Promise<string[]> {
  // Then it has been checked with that game.
  if (plugin.presets?.some((preset) => preset.alphabet === id)) return [];
  return checkChoice(
    paddock,
    { game: presetFor(paddock, plugin, family).id, options: { alphabet: id } },
    settings,
  );
}

async function checkRole(paddock: Paddock, plugin: Plugin, role: Role): Promise<string[]> {
  const preset = presetFor(paddock, plugin, role.family);
  const { seats } = (await paddock.setUp({ game: preset.id })).game;
  const objections: string[] = [];
  for (const seat of seats.keys()) {
    const roles = seats.map((_, each) => (each === seat ? role.id : 'random'));
    const where = `In seat ${seat} of ${preset.id} it`;
    const match = await paddock
      .createMatch({ game: preset.id, roles, seed: 'check', thinkMs: 10, timeoutMs: ANSWER_MS })
      .catch((thrown: unknown) =>
        thrown instanceof SetupError
          ? void objections.push(thrown.message)
          : Promise.reject(thrown),
      );
    if (!match) continue;
    const endless = new AbortController();
    let moves = 0;
    match.observe(() => (++moves > MOST_MOVES ? endless.abort() : undefined));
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
function presetFor({ catalog }: Paddock, plugin: Plugin, family: string | undefined): Preset {
  const isOfFamily = (preset: Preset): boolean =>
    catalog.rules.some(
      (rules) => rules.id === preset.rules && (family ?? rules.family) === rules.family,
    );
  const preset = [...(plugin.presets ?? []), ...catalog.presets].find(isOfFamily);
  if (preset) return preset;
  throw new SetupError(`No game is of the family ${family}.`);
}
