import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { afterAll, expect, test } from 'vitest';
import { progressBar } from '../../src/cli/progress.ts';
import { raybook } from '../support/command.ts';
import { richScene } from '../support/mixed-scene.ts';
import { CUBE } from '../support/obj.ts';
import { differingShare, oracle, trace } from '../support/tracing.ts';

const folder = mkdtempSync(join(tmpdir(), 'raybook-'));
afterAll(() => rmSync(folder, { recursive: true }));

function render(scene, name, ...options) {
  const { status, stderr } = raybook('render', scene, '--out', join(folder, name), ...options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return readFileSync(join(folder, name));
}

/** The samples of a PFM file, top row first. */
function readPfm(file) {
  const [header, width, height] = /^PF\n(\d+) (\d+)\n-1\.0\n/.exec(file.toString('latin1', 0, 40));
  const row = 3 * width;
  expect(file.length).toBe(header.length + 4 * row * height);
  return Float32Array.from({ length: row * height }, (_, at) =>
    file.readFloatLE(header.length + 4 * ((height - 1 - Math.floor(at / row)) * row + (at % row))),
  );
}

test.each(readdirSync(oracle('scenes')))('%s matches POV-Ray within 1/255 in 99.95% of pixels', (file) => {
  const { data } = decode(readFileSync(oracle(`povray-renders/${file.replace('.json', '.png')}`)));
  const theirs = Float32Array.from(data, (sample) => sample / 65535);
  expect(differingShare(readPfm(render(oracle(`scenes/${file}`), 'oracle.pfm')), theirs)).toBeLessThanOrEqual(0.0005);
});

test('any number of threads gives the bits that the source gives, with random samples too', () => {
  const rich = join(folder, 'rich.json');
  const scene = richScene(1, { width: 160, height: 120, samples: 5 });
  writeFileSync(rich, JSON.stringify(scene));
  expect(readPfm(render(rich, 'source.pfm'))).toEqual(trace(scene));
  expect(render(rich, 'one.pfm', '--threads', '1').equals(render(rich, 'five.pfm', '--threads', '5'))).toBe(true);
});

test.each([
  ['color', (value) => Math.min(1, value) ** (1 / 2.2)],
  ['direction', (value) => value / 2 + 0.5],
])('PNG and PPM hold the %s buffer of the PFM, made visible', (buffer, show) => {
  const [pfm, png, ppm] = ['a.pfm', 'a.PNG', 'a.ppm'].map((name) =>
    render('spheres', name, '--buffer', buffer, '--width', '64'),
  );
  const image = decode(png);
  expect([image.width, image.height, image.channels]).toEqual([64, 36, 3]);
  expect(ppm).toEqual(Buffer.concat([Buffer.from('P6\n64 36\n255\n'), image.data]));
  expect(Math.max(...readPfm(pfm).map((value, at) => Math.abs(255 * show(value) - image.data[at])))).toBeLessThan(
    0.501,
  );
});

test('--stats prints one line of JSON, with the rays counted', () => {
  const { stdout } = raybook(
    'render',
    'spheres',
    '--out',
    join(folder, 's.png'),
    '--buffer',
    'depth',
    '--width',
    '30',
    '--height',
    '20',
    '--stats',
  );
  const time = expect.any(Number);
  expect(JSON.parse(stdout)).toEqual({ loadMs: time, buildMs: time, traceMs: time, rays: 600 });
});

const [bad, kept] = [join(folder, 'bad.json'), join(folder, 'kept.png')];
writeFileSync(
  bad,
  '{ "camera": { "eye": [0, 0, 0], "target": [0, 0, 1], "fov": 200 }, "image": { "width": 2, "height": 2 } }',
);

test.each([
  [['render', bad, '--out', kept], 'bad.json: line 1: camera.fov must be'],
  [['render', 'nowhere.json', '--out', kept], 'neither a file nor a built-in scene'],
  [['render', 'spheres'], '--out must name a file'],
  [['render', 'spheres', '--out', 'a.jpg'], '.png, .ppm or .pfm'],
  [['render', 'spheres', '--out', join(folder, 'missing/a.png')], 'no such file or directory'],
  [['render', 'spheres', '--out', kept, '--buffer', 'normals'], 'Did you mean "normal"?'],
  [['render', 'spheres', '--out', kept, '--threads', '0'], '--threads must be a whole number'],
  [['render', 'spheres', '--out', kept, '--width', '100000'], '--width must be a whole number from 1 to 8192'],
  [['render', 'spheres', '--out', kept, '--height', '8000'], 'a side may be at most 8192'],
  [['render', 'spheres', '--out', kept, '--fast'], "Unknown option '--fast'"],
  [['render', 'spheres', '--out'], "Option '--out <value>' argument missing"],
  [['render', 'spheres', '--out', kept, '--width', '--stats'], "Option '--width' argument is ambiguous"],
  [['render', 'spheres', '--out', kept, '--stats=1'], "Option '--stats' does not take an argument"],
  [['--port=0', 'extra'], "Unexpected argument 'extra'"],
  [['paint'], '"paint" is not a command'],
  [['--port', 'http'], '--port must be a whole number'],
])('bad input exits with 2, one message, and nothing overwritten (%#)', (args, message) => {
  writeFileSync(kept, 'precious');
  const { status, stderr } = raybook(...args);
  expect(status).toBe(2);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)]);
  expect(readFileSync(kept, 'utf8')).toBe('precious');
});

test.each([
  [`mtllib lost.mtl\n${CUBE}l 1 2\n`, 0, 'raybook: shape.obj: left out: materials from an MTL file, lines'],
  [`${CUBE}f 1 2 9\n`, 2, 'raybook: shape.obj: line 15: a face uses vertex 9, but the file has 8'],
  [undefined, 2, 'shape.obj: no such file or directory'],
])('a mesh beside its scene is read, with a word on what is wrong (%#)', (text, status, message) => {
  const [scene, obj] = [join(folder, 'meshed.json'), join(folder, 'shape.obj')];
  writeFileSync(
    scene,
    JSON.stringify({ ...richScene(1), objects: [{ type: 'mesh', file: 'shape.obj', material: 'm0' }] }),
  );
  if (text) writeFileSync(obj, text);
  else rmSync(obj, { force: true });
  expect(raybook('render', scene, '--out', join(folder, 'mesh.png'))).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
});

test('the progress bar is drawn on a terminal only', () => {
  const output = (isTTY) => {
    const written = [];
    const bar = progressBar({ isTTY, write: (text) => written.push(text) });
    [0.5, 0.501, 1].forEach(bar.update);
    bar.clear();
    return written;
  };
  expect(output(true)).toEqual([`\r${'█'.repeat(15)}${'░'.repeat(15)}  50%`, `\r${'█'.repeat(30)} 100%`, '\r\x1b[K']);
  expect(output(false)).toEqual([]);
});
