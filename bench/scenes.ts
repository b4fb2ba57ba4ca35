import { randomInt } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateTriangles } from '../src/scene/generated-meshes.ts';
import { raybook } from '../test/support/command.ts';
import { mixedScene, seeded } from '../test/support/mixed-scene.ts';
import { toObj } from '../test/support/obj.ts';

export const folder = mkdtempSync(join(tmpdir(), 'raybook-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** The Stanford bunny, from Debian's glmark2-data. */
export const BUNNY = ['/usr/share/glmark2/models/bunny.obj'].find(existsSync);

/** The path of an OBJ file of 16 × steps² triangles. */
export function knotFile(steps) {
  const file = join(folder, `knot-${steps}.obj`);
  if (!existsSync(file)) writeFileSync(file, toObj(generateTriangles(`builtin:knot-${steps}`)));
  return file;
}

const oracle = (name) => JSON.parse(readFileSync(`test/oracles/scenes/${name}.json`, 'utf8'));

export function meshScene(file) {
  const lights = [
    { position: [-4, 6, 5], intensity: 0.6 },
    { position: [5, 3, 3], intensity: 0.3 },
  ];
  const objects = [
    { type: 'plane', normal: [0, 1, 0], d: -1, material: 'floor' },
    { type: 'mesh', file, material: 'red' },
  ];
  return { ...oracle('spheres'), camera: { eye: [1.2, 0.9, 3.6], target: [0, 0, 0], fov: 40 }, lights, objects };
}

export function fixedScenes() {
  const names = ['spheres', 'phong-room', 'far-shapes', 'glass', 'many-spheres'];
  return {
    ...Object.fromEntries(names.map((name) => [name, oracle(name)])),
    ...(BUNNY && { bunny: meshScene(BUNNY) }),
  };
}

export const newSeed = () => Number(process.env.SEED ?? randomInt(1e6));

/** Scenes that nobody has seen before, at depth 4. */
export function freshScenes(seed) {
  const mixed = (n, count) => ({ ...mixedScene(seed + n, count), image: { maxDepth: 4 } });
  const random = seeded(seed);
  const meshes = [-1.5, 1.5].map((x) => ({
    type: 'mesh',
    file: BUNNY ?? knotFile(60),
    scale: 1.5 + random(),
    translate: [x, random() - 0.5, 4 * random() - 2],
    material: `m${Math.floor(6 * random())}`,
  }));
  return {
    '7 shapes': mixed(0, 7),
    '60 shapes': mixed(1, 60),
    '900 shapes': mixed(2, 900),
    'two bunnies': { ...mixed(3, 1), objects: [mixed(3, 1).objects[0], ...meshes] },
  };
}

/** Saves a scene at 1080p, and returns its path. */
export function saved(scene, image = {}) {
  const file = join(folder, 'scene.json');
  writeFileSync(file, JSON.stringify({ ...scene, image: { ...scene.image, width: 1920, height: 1080, ...image } }));
  return file;
}

/** The statistics of one render, in a new process. */
export function render(file, threads = 1) {
  return JSON.parse(
    raybook('render', file, '--out', join(folder, 'out.ppm'), '--threads', String(threads), '--stats').stdout,
  );
}
