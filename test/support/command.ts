import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';

export const COMMAND = new URL('../../build/raybook.js', import.meta.url).pathname;

export const raybook = (...args) => spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });

/** Serves the built book with the built command, on a free port. */
export async function serveBook(command = COMMAND) {
  const child = spawn(process.execPath, [command, '--port', '0']);
  const [line] = await once(child.stdout, 'data');
  return { url: /http:\S+/.exec(String(line))[0], stop: () => child.kill() };
}
