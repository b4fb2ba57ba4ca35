import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { which } from '../src/launcher/system.mjs';
import { renderWithPovray } from '../test/oracles/povray.mjs';
import { geometricMean, ms, sideBySide, table, times } from './report.ts';
import { BUNNY, fixedScenes, folder, freshScenes, knotFile, meshScene, newSeed, render, saved } from './scenes.ts';

function besidePovray(title, scenes) {
  const ratios = [];
  const rows = Object.entries(scenes).map(([name, scene]) => {
    const file = saved(scene);
    const [ours, theirs] = sideBySide([
      () => render(file).traceMs,
      () => 1000 * renderWithPovray(file, join(folder, 'pov.ppm'), 1),
    ]);
    ratios.push(theirs / ours);
    return [name, ms(ours), ms(theirs), times(theirs / ours)];
  });
  const head = ['Scene', 'Raybook', 'POV-Ray', 'Speed'];
  table(`Beside POV-Ray, one thread, 1080p: ${title}`, head, [
    ...rows,
    ['Geometric mean', '', '', times(geometricMean(ratios))],
  ]);
}

export function povray() {
  if (!which('povray')) return console.log("\nPOV-Ray is missing: install Debian's povray.");
  if (!BUNNY) console.log("\nThe bunny is missing, so a knot stands in: install Debian's glmark2-data.");
  const seed = newSeed();
  besidePovray(`seed ${seed}`, freshScenes(seed));
  besidePovray('fixed scenes', fixedScenes());
}

export function threads() {
  const seed = newSeed();
  const fresh = freshScenes(seed);
  const renders = [
    ['7 shapes, 1 sample', fresh['7 shapes'], {}],
    ['7 shapes, 8 samples', fresh['7 shapes'], { samples: 8 }],
    ['900 shapes, 4 samples', fresh['900 shapes'], { samples: 4 }],
    ['two bunnies, 4 samples', fresh['two bunnies'], { samples: 4 }],
    ['900 shapes, 2 paths', fresh['900 shapes'], { samples: 2, integrator: 'path' }],
  ];
  const rows = renders.map(([name, scene, image]) => {
    const file = saved(scene, image);
    const [one, two] = sideBySide([1, 2].map((count) => () => render(file, count).traceMs));
    return [name, ms(one), ms(two), times(one / two)];
  });
  table(`Threads: seed ${seed}`, ['Scene', 'One', 'Two', 'Speed'], rows);
}

export function size() {
  const peak = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  const rows = [25, 80, 250, 400].map((steps) => {
    const args = [
      '--import',
      peak,
      'build/raybook.js',
      'render',
      saved(meshScene(knotFile(steps))),
      '--out',
      join(folder, 'out.png'),
      '--stats',
    ];
    const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    const { loadMs, buildMs, traceMs } = JSON.parse(stdout);
    const kilobytes = Math.max(...stderr.trim().split('\n').map(Number));
    return [
      (16 * steps * steps).toLocaleString('en'),
      ms(loadMs),
      ms(buildMs),
      ms(traceMs),
      `${Math.round(kilobytes / 1000)} MB`,
    ];
  });
  table('An OBJ file, all threads, 1080p', ['Triangles', 'Read', 'Build', 'Trace', 'Peak memory'], rows);
}
