// Stands behind `npm start`, `npm test` and `prepare`, on a machine that may have only Node and
// npm. It has no dependencies, because it is what installs them.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createHash } from 'node:crypto';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const tools = join(root, '.tools');
const dist = join(root, 'dist');
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const parent = process.ppid;
const STDERR = 2;
const WATCH_PARENT_MS = 100;

const inherited = Object.entries(process.env).filter(
  // npm's settings for this script (--silent, --omit, --global…) are not meant for our own installs.
  ([name]) => !/^(path|npm_config_(global|prefix|omit|dry_run|local_prefix))$/i.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  PATH: [tools, root]
    .map((folder) => join(folder, 'node_modules', '.bin'))
    .concat(process.env.PATH ?? [])
    .join(delimiter),
  TURBO_TELEMETRY_DISABLED: '1',
  PADDOCK_NODE_VERSION: process.version,
};

/**
 * @param {string} command
 * @returns {import('node:child_process').CommonSpawnOptions}
 */
function optionsFor(command) {
  // On Windows the tools are .cmd files, which only a shell starts.
  const shell = process.platform === 'win32' && command !== process.execPath;
  return { cwd: root, env, shell, stdio: 'inherit' };
}

/**
 * Runs a task's last command, which ends when this script is told to, and gives it its exit code.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 */
function handOver(command, args, options) {
  const child = spawn(command, args, { ...optionsFor(command), ...options });
  // Ctrl-C reaches the command too, and it decides how to end.
  process.on('SIGINT', () => {});
  process.on('SIGTERM', () => child.kill());
  // npm signals only the shell that it ran this script in, and dash dies without passing that on.
  const watch = setInterval(() => {
    if (!process.env.npm_lifecycle_event || process.ppid === parent) return;
    clearInterval(watch);
    child.kill();
  }, WATCH_PARENT_MS);
  child.on('error', (error) => {
    console.error(`Could not run ${command}: ${error.message}.`);
    process.exit(1);
  });
  child.on('exit', (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
}

/**
 * Runs a tool and ends this script if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
function run(command, args, options) {
  const result = spawnSync(command, args, { ...optionsFor(command), ...options });
  if (result.status === 0) return;
  if (result.error) console.error(`Could not run ${command}: ${result.error.message}.`);
  if (result.stdout) process.stderr.write(result.stdout);
  if (result.stderr) process.stderr.write(result.stderr);
  process.exit(result.status ?? 1);
}

/**
 * Does `work` unless it was last done for the same `input`.
 * @param {string} stamp a file that remembers the input; it lives in the folder that `work` fills
 * @param {string} input
 * @param {() => void} work
 */
function unlessDone(stamp, input, work) {
  const digest = createHash('sha256').update(input).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  work();
  writeFileSync(stamp, digest);
}

function install() {
  // Standard output is kept for the program, whose --json must stand alone there.
  /** @type {import('node:child_process').SpawnSyncOptions} */
  const aside = { stdio: ['ignore', STDERR, STDERR] };
  const pnpm = manifest.packageManager;
  unlessDone(join(tools, '.stamp'), pnpm, () => {
    console.error('Installing the build tools. This happens once.');
    mkdirSync(tools, { recursive: true });
    writeFileSync(join(tools, 'package.json'), '{ "private": true }\n');
    run('npm', ['install', '--no-audit', '--no-fund', pnpm], { ...aside, cwd: tools });
  });
  const lockfile = readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8');
  unlessDone(join(root, 'node_modules', '.stamp'), lockfile, () => {
    run('pnpm', ['install', '--frozen-lockfile'], aside);
  });
}

function build() {
  install();
  const earlier = builtFrom();
  runBuildTasks();
  if (earlier === builtFrom()) return;
  // Turbo restores a cached build without removing the chunks of the one that was there.
  rmSync(dist, { recursive: true });
  runBuildTasks();
}

function runBuildTasks() {
  run('turbo', ['run', 'bundle', 'declarations'], { stdio: ['ignore', 'pipe', 'pipe'] });
}

/** Turbo's hash of the sources of what is in dist/. */
function builtFrom() {
  const stamp = join(dist, '.stamp');
  return existsSync(stamp) ? readFileSync(stamp, 'utf8') : undefined;
}

/**
 * @param {string} program
 * @param {string[]} args
 */
function launch(program, args) {
  build();
  // npm moves to the package's root, but file names are typed relative to where the user is.
  const cwd = process.env.INIT_CWD ?? process.cwd();
  handOver(process.execPath, [join(dist, `${program}.js`), ...args], { cwd, env: process.env });
}

/**
 * To prepare a git URL, npm runs `npm install` in a passing clone. Under -g that inner install is
 * global too: it links the programs to the clone, which npm then deletes, and reports success.
 */
function refuseLinkToClone() {
  const { _PACOTE_NO_PREPARE_: clone, npm_config_global, npm_config_install_links } = process.env;
  if (!clone || npm_config_global !== 'true' || npm_config_install_links === 'true') return;
  console.error(
    'To install Paddock globally from git, add a flag: npm install -g --install-links URL',
  );
  process.exit(1);
}

/** On any other Node, the install would fail much later, in the name of some dependency. */
function refuseOtherNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const ranges = [...manifest.engines.node.matchAll(/(\^|>=)(\d+)\.(\d+)/g)];
  const fits = ranges.some(([, sign, first, least]) =>
    major === Number(first) ? minor >= Number(least) : sign === '>=' && major > Number(first),
  );
  if (fits) return;
  const names = ranges.map(([, sign, first, least]) =>
    sign === '^' ? `${first} (from ${first}.${least})` : `${first} and later`,
  );
  const needed = new Intl.ListFormat('en', { type: 'disjunction' }).format(names);
  console.error(`Paddock needs Node ${needed}, and this is ${process.versions.node}.`);
  process.exit(1);
}

refuseOtherNode();
const [task, ...args] = process.argv.slice(2);
switch (task) {
  case 'start':
    launch('paddock', args);
    break;
  case 'solver':
    launch('paddock-solver', args);
    break;
  case 'web':
    launch('paddock-web', args);
    break;
  case 'server':
    launch('paddock-server', args);
    break;
  case 'build':
    build();
    console.error('Built into dist/.');
    break;
  case 'test':
    build();
    handOver('vitest', ['run', ...args]);
    break;
  case 'bench':
    build();
    handOver(process.execPath, ['--import', 'tsx', 'bench/main.ts', ...args]);
    break;
  case 'tool':
    install();
    handOver('pnpm', args);
    break;
  case 'prepare':
    refuseLinkToClone();
    // pnpm runs this at the end of its own install.
    if (!process.env.npm_config_user_agent?.startsWith('pnpm')) build();
    break;
  default:
    console.error(`There is no task "${task}".`);
    process.exit(2);
}
