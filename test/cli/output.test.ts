import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { defaultThreads } from '../../src/cli/threads.ts';
import { COMMAND, raybook } from '../support/command.ts';
import { fault } from '../support/tracing.ts';

let folder;
const at = (name) => join(folder, name);
beforeEach(() => void (folder = fs.mkdtempSync(join(tmpdir(), 'raybook-'))));
afterEach(() => fs.rmSync(folder, { recursive: true }));

const render = (out, scene = 'ball') => raybook('render', scene, '--width', '8', '--height', '8', '--out', at(out));

test.each(['mine.ppm', 'here/mine.ppm', 'link.ppm', 'hard.ppm'])('--diff %s never replaces the picture', (diff) => {
  render('mine.ppm');
  const before = fs.readFileSync(at('mine.ppm'));
  fs.symlinkSync('.', at('here'));
  fs.symlinkSync('mine.ppm', at('link.ppm'));
  fs.linkSync(at('mine.ppm'), at('hard.ppm'));
  const { status, stderr } = raybook('doctor', at('mine.ppm'), '--scene', 'ball', '--diff', at(diff));
  expect([status, stderr]).toEqual([2, expect.stringContaining('would replace')]);
  expect(fs.readFileSync(at('mine.ppm'))).toEqual(before);
});

test('--out never replaces the scene', () => {
  fs.copyFileSync('test/faults/terminator.json', at('scene.json'));
  fs.symlinkSync('scene.json', at('out.png'));
  expect(render('out.png', at('scene.json')).stderr).toContain('would replace');
});

test.each([true, false])('--out writes through a link, whose target exists: %s', (exists) => {
  if (exists) fs.writeFileSync(at('real.ppm'), 'old', { mode: 0o600 });
  fs.symlinkSync('real.ppm', at('link.ppm'));
  render('link.ppm');
  expect(fs.readlinkSync(at('link.ppm'))).toBe('real.ppm');
  expect(fs.readFileSync(at('real.ppm'), 'latin1')).toMatch(/^P6\n8 8/);
  if (exists) expect(fs.statSync(at('real.ppm')).mode & 0o777).toBe(0o600);
});

test('--out writes into a pipe', async () => {
  execFileSync('mkfifo', [at('pipe.ppm')]);
  spawn(process.execPath, [COMMAND, 'render', 'ball', '--width', '8', '--out', at('pipe.ppm')]);
  expect(await fs.promises.readFile(at('pipe.ppm'), 'latin1')).toMatch(/^P6\n8 /);
  expect(fs.statSync(at('pipe.ppm')).isFIFO()).toBe(true);
});

test('Ctrl-C in the middle of writing leaves the old file, and no other', async () => {
  fs.writeFileSync(at('out.pfm'), 'old');
  const args = ['render', 'ball', '--buffer', 'uv', '--width', '1000', '--height', '8000', '--out', at('out.pfm')];
  const child = spawn(process.execPath, [COMMAND, ...args]);
  const watcher = fs.watch(folder).once('change', () => child.kill('SIGINT'));
  const [, signal] = await once(child, 'exit');
  watcher.close();
  expect([signal, fs.readdirSync(folder), fs.statSync(at('out.pfm')).size]).toEqual(['SIGINT', ['out.pfm'], 3]);
});

test('the built command can be run as a program', () => {
  expect(spawnSync(COMMAND, ['--version']).status).toBe(0);
});

test('a scene padded to the limit is read in a small heap', () => {
  fs.writeFileSync(at('padded.json'), JSON.stringify(fault('terminator')).replace(',', ','.padEnd(2 ** 25 - 999)));
  const args = ['--max-old-space-size=150', COMMAND, 'render', at('padded.json'), '--out', at('out.png')];
  expect(spawnSync(process.execPath, args).status).toBe(0);
});

test('on many cores, a scene of very many objects gets few threads', () => {
  expect(defaultThreads({ objects: Array(100_000) }, 128)).toBeLessThanOrEqual(4);
  expect(defaultThreads({ objects: [], meshes: [{ data: { bvh: { itemCount: 4e6 } } }] }, 128)).toBeLessThanOrEqual(4);
  expect(defaultThreads({ objects: Array(10) }, 4)).toBe(4);
});
