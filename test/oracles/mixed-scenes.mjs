// Writes seeded scenes of mixed shapes into scenes/, and POV-Ray's renders of them into povray-renders/.
//   node test/oracles/mixed-scenes.mjs
// Needs Debian's `povray`.
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { generateTriangles } from '../../src/scene/generated-meshes.ts';
import { mixedScene } from '../support/mixed-scene.ts';
import { toObj } from '../support/obj.ts';
import { renderWithPovray } from './povray.mjs';

writeFileSync(join(import.meta.dirname, 'meshes/knot.obj'), toObj(generateTriangles('builtin:knot-7'), 4));
const knots = [-1.5, 1.5].map((x) => ({ type: 'mesh', file: '../meshes/knot.obj', scale: 2 + x / 3, translate: [x, 0, x], material: x < 0 ? 'm1' : 'm3' }));

for (const seed of [1, 2, 3, 4]) {
  const scene = mixedScene(seed);
  if (seed === 4) scene.objects.splice(7, Infinity, ...knots);
  const { width, height } = scene.image;
  const file = join(import.meta.dirname, `scenes/mixed-${seed}.json`);
  const ppm = join(mkdtempSync(join(tmpdir(), 'mixed-')), 'out.ppm');
  writeFileSync(file, JSON.stringify(scene) + '\n');
  renderWithPovray(file, ppm);

  const samples = readFileSync(ppm).subarray(-6 * width * height);
  const data = Uint16Array.from({ length: 3 * width * height }, (_, index) => samples.readUInt16BE(2 * index));
  writeFileSync(join(import.meta.dirname, `povray-renders/mixed-${seed}.png`), encode({ width, height, data, depth: 16, channels: 3 }));
}
