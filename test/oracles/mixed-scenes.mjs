// Writes seeded scenes of mixed shapes into scenes/, and POV-Ray's renders of them into povray-renders/.
//   node test/oracles/mixed-scenes.mjs
// Needs Debian's `povray`.
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { mixedScene } from '../support/mixed-scene.ts';
import { renderWithPovray } from './povray.mjs';

for (const seed of [1, 2, 3]) {
  const scene = mixedScene(seed);
  const { width, height } = scene.image;
  const file = join(import.meta.dirname, `scenes/mixed-${seed}.json`);
  const ppm = join(mkdtempSync(join(tmpdir(), 'mixed-')), 'out.ppm');
  writeFileSync(file, JSON.stringify(scene) + '\n');
  renderWithPovray(file, ppm);

  const samples = readFileSync(ppm).subarray(-6 * width * height);
  const data = Uint16Array.from({ length: 3 * width * height }, (_, index) => samples.readUInt16BE(2 * index));
  writeFileSync(join(import.meta.dirname, `povray-renders/mixed-${seed}.png`), encode({ width, height, data, depth: 16, channels: 3 }));
}
