import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { which } from '../src/launcher/system.mjs';
import { renderWithPovray } from '../test/oracles/povray.mjs';
import { ms, sideBySide, table, times } from './report.ts';
import { allScenes, BUNNY, folder, knotFile, meshScene, render, saved } from './scenes.ts';

export function povray() {
  if (!which('povray')) return console.log("\nPOV-Ray is missing: install Debian's povray.");
  if (!BUNNY) console.log("\nThe bunny is missing: install Debian's glmark2-data.");
  const ratios = [];
  const rows = Object.entries(allScenes()).map(([name, scene]) => {
    const file = saved(scene);
    const [ours, theirs] = sideBySide([
      () => render(file).traceMs,
      () => 1000 * renderWithPovray(file, join(folder, 'pov.ppm'), 1),
    ]);
    ratios.push(theirs / ours);
    return [name, ms(ours), ms(theirs), times(theirs / ours)];
  });
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  table(
    'Beside POV-Ray, one thread, 1080p',
    ['Scene', 'Raybook', 'POV-Ray', 'Speed'],
    [...rows, ['Geometric mean', '', '', times(mean)]],
  );
}

export function threads() {
  const scenes = allScenes();
  const rows = ['spheres', 'two meshes'].map((name) => {
    const file = saved(scenes[name]);
    const [one, two] = sideBySide([1, 2].map((count) => () => render(file, count).traceMs));
    return [name, ms(one), ms(two), times(one / two)];
  });
  table('Threads', ['Scene', 'One', 'Two', 'Speed'], rows);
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
