// Every npm script starts here. It uses only Node's own modules, because it runs before anything is installed.
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findBrowser, findPrograms } from './programs.mjs';
import { fail, run, which } from './system.mjs';

const NODE_MAJOR = 24;
const WINDOWS = process.platform === 'win32';
const SOURCES = ['src', 'components', 'content', 'public'];
/** Paraglide compiles the catalogue into this folder. */
const MESSAGES = join('src', 'messages');
/** What each launch writes anew among the sources. */
const GENERATED = [MESSAGES, join('src', 'fast', 'kernel', 'compiled.ts')];
/** npm's own record of what it has installed. */
const INSTALLED = 'node_modules/.package-lock.json';
const BUILT = 'build/.built';

const self = fileURLToPath(import.meta.url);
const [task = '', ...args] = process.argv.slice(2);
process.chdir(resolve(dirname(self), '../..'));
/** @type {string[]} The editions to build. Their list is TypeScript, which only a recent Node reads. */
let locales = [];

/** @returns {void} Runs this launcher again on a recent Node, kept in `.node`. */
function relaunch() {
  const prefix = resolve('.node');
  const node = join(prefix, WINDOWS ? 'node.exe' : 'bin/node');
  if (!existsSync(node)) {
    if (!which('micromamba')) {
      fail(
        `Building Raybook needs Node ${NODE_MAJOR} or later, and this is ${process.version}.\n` +
          'Install it from https://nodejs.org, or install micromamba and it will be fetched for you.',
      );
    }
    console.error(`Fetching Node ${NODE_MAJOR} from conda-forge into .node`);
    run('micromamba', [
      'create',
      '-qy',
      '-p',
      prefix,
      '--override-channels',
      '-c',
      'conda-forge',
      `nodejs=${NODE_MAJOR}`,
    ]);
  }
  process.env['PATH'] = [dirname(node), process.env['PATH']].join(delimiter);
  run(node, [self, task, ...args]);
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>} Its packages, by their folders.
 */
function packagesIn(lockfile) {
  /** @type {unknown} */
  const lock = existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')) : { packages: {} };
  return /** @type {{ packages: ReturnType<typeof packagesIn> }} */ (lock).packages;
}

/**
 * @param {string} folder
 * @returns {string | undefined} The version of the package there.
 */
function versionIn(folder) {
  const file = join(folder, 'package.json');
  /** @type {unknown} */
  const manifest = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  return /** @type {{ version?: string }} */ (manifest).version;
}

/** @returns {boolean} Whether the locked packages are in place, as they are when `npm install` runs `prepare`. */
function isInstalled() {
  if (!existsSync(INSTALLED)) return false;
  const installed = packagesIn(INSTALLED);
  return Object.entries(packagesIn('package-lock.json')).every(([folder, { version, optional }]) => {
    const found = installed[folder]?.version ?? versionIn(folder);
    return folder === '' || (found ? found === version : optional);
  });
}

/** @returns {void} */
function install() {
  if (isInstalled()) return;
  const npm = process.env['npm_execpath'] ?? fail(`Run this through npm: npm run ${task}`);
  // These undo what an enclosing `npm install -g`, `npm pack --dry-run` or NODE_ENV passes down.
  const local = ['--include=dev', '--global=false', '--dry-run=false', '--prefix=.'];
  run(process.execPath, [npm, 'ci', '--ignore-scripts', '--loglevel=error', ...local]);
}

/**
 * Runs the command that a package provides.
 * @param {string} name
 * @param {string[]} toolArgs
 * @returns {void}
 */
function tool(name, ...toolArgs) {
  const folder = join('node_modules', name);
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const { bin } = /** @type {{ bin: string | Record<string, string> }} */ (manifest);
  run(process.execPath, [join(folder, typeof bin === 'string' ? bin : (bin[basename(name)] ?? '')), ...toolArgs]);
}

/** @returns {void} */
function compileMessages() {
  const options = ['--strategy', 'baseLocale', '--is-development', 'false', '--no-emit-readme', '--silent'];
  tool(
    '@inlang/paraglide-js',
    'compile',
    '--project',
    'content/messages/project.inlang',
    '--experimental-static-locale',
    '"en"',
    '--outdir',
    MESSAGES,
    ...options,
  );
}

/** @returns {string} All that a build depends on. */
function buildInputs() {
  const files = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, String(file))),
  );
  const written = files.filter((file) => !GENERATED.some((each) => file.startsWith(each)));
  const times = [...written, 'astro.config.mjs', 'package-lock.json'].map(
    (file) => `${file} ${statSync(file).mtimeMs}`,
  );
  return [process.env['BASE_PATH'], process.env['RAYBOOK_DRAFT'], ...times].join('\n');
}

/** @returns {void} */
function buildCommand() {
  rmSync('build', { recursive: true, force: true });
  tool('vite', 'build', '--config', 'src/cli/vite.config.ts');
  // npm does this when it first links the command, but not to the file that replaces it.
  chmodSync('build/raybook.js', 0o755);
}

/** @returns {void} */
function build() {
  const inputs = buildInputs();
  buildCommand();
  // The original goes first, since its build empties `dist`.
  for (const locale of locales) {
    process.env['RAYBOOK_EDITION'] = locale;
    tool('astro', 'build');
  }
  delete process.env['RAYBOOK_EDITION'];
  writeFileSync(BUILT, inputs);
}

/** @returns {void} */
function refresh() {
  const fresh = existsSync('dist') && existsSync(BUILT) && readFileSync(BUILT, 'utf8') === buildInputs();
  if (!fresh) build();
}

/** @type {Record<string, () => void>} */
const TASKS = {
  build,
  // Every task that needs them starts by compiling them.
  messages: () => undefined,
  translations: () => run(process.execPath, ['src/editions/command.ts', ...args]),
  prepare: refresh,
  dev() {
    buildCommand();
    tool('astro', 'dev', ...args);
  },
  format: () => tool('prettier', '--write', '--log-level=warn', '.'),
  start() {
    refresh();
    run(process.execPath, ['build/raybook.js', ...args]);
  },
  bench() {
    process.env['CHROME_PATH'] = findBrowser();
    refresh();
    run(process.execPath, ['bench/run.ts', ...args]);
  },
  test() {
    process.env['CHROME_PATH'] = findBrowser();
    process.env['FIREFOX_PATH'] = findBrowser('Firefox');
    // WebKit's driver, and the virtual screen that it needs, are to be had only on Linux.
    const webKit = findPrograms({ WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb' });
    if (!webKit && process.env['CI']) fail('The tests need WebKitWebDriver and Xvfb.');
    if (!findPrograms({ 'g++': 'g++', python3: 'python3' })) fail('The tests of the starters need g++ and python3.');
    refresh();
    tool('vitest', 'run', ...args);
  },
  lint() {
    tool('astro', 'check');
    tool('eslint', '.');
    tool('prettier', '--check', '.');
  },
};

if (Number.parseInt(process.versions.node) < NODE_MAJOR) {
  relaunch();
} else {
  process.env['ASTRO_TELEMETRY_DISABLED'] = '1';
  install();
  locales = (await import('../editions/editions.ts')).editions.map(({ locale }) => locale);
  if (task !== 'translations') {
    compileMessages();
    run(process.execPath, ['src/build/kernel.ts']);
  }
  (TASKS[task] ?? fail(`Unknown task "${task}"`))();
}
