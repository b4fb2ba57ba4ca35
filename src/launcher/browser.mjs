import { spawnSync } from 'node:child_process';
import { fail, isExecutable, run, which } from './system.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** @returns {string | undefined} */
function onPath() {
  return NAMES.map(which).find(Boolean);
}

/** @returns {void} Installs Debian's Chromium, if this user can do so without being asked for a password. */
function install() {
  if (!which('apt-get')) return;
  const root = process.getuid?.() === 0;
  if (!root && spawnSync('sudo', ['-n', 'true']).status !== 0) return;
  console.error('Installing Chromium for the browser tests.');
  for (const args of [['update'], ['install', '-y', '--no-install-recommends', 'chromium']]) {
    const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
    if (root) run('env', command);
    else run('sudo', ['-n', 'env', ...command]);
  }
}

/** @returns {string} The browser for the tests: the one that CHROME_PATH names, or one on PATH. */
export function findBrowser() {
  const setting = process.env['CHROME_PATH'];
  if (setting) return isExecutable(setting) ? setting : fail(`CHROME_PATH is ${setting}, which is not a program.`);
  if (!onPath()) install();
  return (
    onPath() ??
    fail(
      'The browser tests need Chromium or Chrome. Install one (on Debian: sudo apt-get install chromium),\n' +
        'then put it on PATH, or set CHROME_PATH to the full path of its program.',
    )
  );
}
