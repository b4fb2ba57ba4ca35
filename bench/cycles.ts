import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { which } from '../src/launcher/system.mjs';
import { raybook } from '../test/support/command.ts';
import { meanOf, pfmValues } from '../test/support/means.ts';
import { geometricMean, ms, sideBySide, table, times } from './report.ts';
import { BUNNY, folder } from './scenes.ts';

const [SAMPLES, REFERENCE_SAMPLES] = [64, 2048];
const out = join(folder, 'path.pfm');

function saved(scene) {
  const file = join(folder, 'path.json');
  writeFileSync(file, JSON.stringify(scene));
  return file;
}

function withRaybook(scene, image, ...options) {
  const file = saved({ ...scene, image: { ...scene.image, ...image } });
  return JSON.parse(raybook('render', file, '--out', out, '--stats', ...options).stdout).traceMs;
}

function withCycles(scene, seed) {
  const script = ['-P', 'test/oracles/cycles.py', '--', saved(scene), out, SAMPLES, 1, seed];
  const { stdout } = spawnSync('blender', ['-b', '--factory-startup', ...script], { encoding: 'utf8' });
  return 1000 * JSON.parse(/^\{.*\}$/m.exec(stdout)[0]).traceSeconds;
}

function row(name, ratios) {
  const text = readFileSync(
    name === 'bunnies' ? 'bench/bunnies.json' : `test/oracles/path-scenes/${name}.json`,
    'utf8',
  );
  const scene = JSON.parse(text.replaceAll('bunny.obj', BUNNY));
  const picture = () => pfmValues(readFileSync(out), scene.image.width, scene.image.height).map((x) => Math.min(1, x));
  withRaybook(scene, { samples: REFERENCE_SAMPLES, seed: 0 });
  const reference = picture();
  const errors = [[], []];
  const contenders = [
    (seed) => withRaybook(scene, { samples: SAMPLES, seed }, '--threads', '1'),
    (seed) => withCycles(scene, seed),
  ];
  const [ourTime, theirTime] = sideBySide(
    contenders.map((trace, side) => () => {
      const time = trace(1 + errors[side].length);
      errors[side].push(meanOf(picture().map((x, at) => (x - reference[at]) ** 2 / (reference[at] ** 2 + 0.01))));
      return time;
    }),
  );
  const [ourError, theirError] = errors.map(meanOf);
  ratios.push((theirTime * theirError) / (ourTime * ourError));
  return [name, ms(ourTime), ourError.toPrecision(2), ms(theirTime), theirError.toPrecision(2), times(ratios.at(-1))];
}

export function cycles() {
  if (!which('blender')) return console.log("\nCycles is missing: install Debian's blender.");
  const ratios = [];
  const rows = ['room', 'room-glass', 'overcast', ...(BUNNY ? ['bunnies'] : [])].map((name) => row(name, ratios));
  table(
    'Beside Cycles, one thread',
    ['Scene', 'Raybook', 'Error', 'Cycles', 'Error', 'At equal error'],
    [...rows, ['Geometric mean', '', '', '', '', times(geometricMean(ratios))]],
  );
}
