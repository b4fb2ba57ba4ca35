import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { traceTile } from '../../src/render/tile.ts';
import { generatedMesh, generateTriangles } from '../../src/scene/generated-meshes.ts';
import { transformed } from '../../src/scene/transform.ts';
import { createTracer } from '../../src/tracer/tracer.ts';
import { COMMAND, raybook } from '../support/command.ts';
import { mixedScene, richScene } from '../support/mixed-scene.ts';
import { expectClose, fault, parse, programOf, traceWhole } from '../support/tracing.ts';

// The shortcuts and the fused build must give every bit that the printed stages give.

const folder = mkdtempSync(join(tmpdir(), 'raybook-'));
afterAll(() => rmSync(folder, { recursive: true }));

const knot = { type: 'mesh', file: 'builtin:knot-8', scale: [3, -2.5, 3], translate: [0.3, 0, 0], material: 'm1' };
const withKnot = (scene) => ({ ...scene, objects: [...scene.objects, knot] });
const crowd = withKnot(mixedScene(3, 200));
const tiles = [0, 1, 2, 3, 4, 5, 6, 7].map((n) => ({
  type: 'triangle',
  vertices: [
    [-4 + n / 2, -3, 1],
    [4 - n / 3, -2 + n / 4, 1],
    [n - 4, 3, 1],
  ],
  material: `m${n % 6}`,
}));

const SCENES = {
  'a crowd': crowd,
  'a lone mesh': withKnot(mixedScene(5, 2)),
  'the eye and a lamp inside the tree': {
    ...crowd,
    camera: { eye: [0.2, 0.1, 0.3], target: [1, 1, 1], fov: 150 },
    lights: [{ position: [-0.5, 0.4, 0], intensity: 1 }],
  },
  'triangles that tie': { ...mixedScene(7), objects: tiles },
  'the eye on a corner of a mesh': fault('eye-on-mesh'),
  'a few shapes round the eye and a lamp': {
    ...mixedScene(9, 25),
    camera: { eye: [0.2, 0.1, 0.3], target: [1, 1, 1], fov: 150 },
    lights: [{ position: [-0.5, 0.4, 0], intensity: 1 }],
  },
  'more lamps than have masks': {
    ...mixedScene(6, 9),
    lights: Array.from({ length: 20 }, (_, n) => ({ position: [n - 10, 6, -4], intensity: 0.05 })),
  },
  'a crowd of triangles that tie': { ...crowd, objects: [...crowd.objects, ...tiles] },
  'a tiny scene': transformed(parse(crowd), 1e-4),
  'a small scene far away': transformed(parse(crowd), 1e-2, [1e6, -1e6, 1e6]),
  'wide lamps, and one sample for each pixel': {
    ...richScene(4, { width: 121, height: 90, samples: 1 }),
    camera: mixedScene(4).camera,
  },
  'glass and wide lamps': { ...richScene(2, { width: 120, height: 90, samples: 2 }), camera: mixedScene(2).camera },
};

function byTheBook(file) {
  const tracer = createTracer(parse(file), { meshes: generatedMesh });
  const sample = (out, ...place) => tracer.stages.traceSample(out, tracer, ...place);
  return traceWhole({ tracer, buffer: { sample, averaged: true } }).data;
}

test.each(Object.entries(SCENES))('%s looks the same by the book, by the shortcuts and fused', (_, scene) => {
  const expected = Buffer.from(byTheBook(scene).buffer);
  const program = programOf(scene);
  expect(Buffer.from(traceWhole(program).data.buffer).equals(expected)).toBe(true);
  const { tree, list } = program.tracer.world.cache;
  expect(tree ? tree.buffers.some(Boolean) : list !== null).toBe(true);

  writeFileSync(join(folder, 'scene.json'), JSON.stringify(scene));
  raybook('render', join(folder, 'scene.json'), '--out', join(folder, 'out.pfm'));
  const [file, row] = [readFileSync(join(folder, 'out.pfm')), 12 * scene.image.width];
  const rows = Array.from({ length: scene.image.height }, (_, n) =>
    file.subarray(file.length - row * (n + 1)).subarray(0, row),
  );
  expect(Buffer.concat(rows).equals(expected)).toBe(true);
});

test.each([
  ['a few shapes', 10],
  ['a crowd', 100],
])('paths among %s are the same by the book and by the shortcuts, but for rounding', (_, count) => {
  const scene = withKnot(mixedScene(4, count));
  scene.image = { width: 40, height: 30, samples: 4, maxDepth: 8, integrator: 'path' };
  expectClose(traceWhole(programOf(scene)).data, byTheBook(scene), 1e-6);
});

test('with the eye and a lamp anywhere on a mesh, or on its triangles as shapes, the shortcuts change next to nothing', async () => {
  const weights = fc.constantFrom([1, 0, 0], [0.5, 0.5, 0], [0.25, 0.25, 0.5]);
  const spot = fc.tuple(fc.nat(), weights);
  await fc.assert(
    fc.property(fc.constantFrom('ball-2', 'ball-4', 'knot-4'), spot, spot, fc.boolean(), (name, eye, lamp, loose) => {
      const file = `builtin:${name}`;
      const { positions, corners } = generateTriangles(file);
      const on = ([face, shares]) =>
        [0, 1, 2].map((axis) =>
          shares.reduce(
            (sum, share, n) => sum + 6 * share * positions[3 * corners[((3 * face) % corners.length) + n] + axis],
            1,
          ),
        );
      const triangles = Array.from({ length: corners.length / 3 }, (_, face) => ({
        type: 'triangle',
        vertices: [
          [1, 0, 0],
          [0, 1, 0],
          [0, 0, 1],
        ].map((shares) => on([face, shares])),
        material: 'b',
      })).filter(({ vertices }) => new Set(vertices.map(String)).size === 3);
      const scene = {
        ...fault('eye-on-mesh'),
        camera: { eye: on(eye), target: [1, 2, 10], fov: 120 },
        image: { width: 101, height: 75 },
        lights: [{ position: on(lamp), intensity: 1 }],
        objects: loose ? triangles : [{ type: 'mesh', file, scale: 6, translate: [1, 1, 1], material: 'b' }],
      };
      // A ray along an edge may hit a triangle just outside its box, which only the padded boxes let it reach.
      const expected = byTheBook(scene);
      const differing = traceWhole(programOf(scene)).data.filter((value, at) => value !== expected[at]);
      expect(differing.length / expected.length).toBeLessThan(0.001);
    }),
    { numRuns: 15 },
  );
});

test('the command draws the same picture where WebAssembly is turned off', () => {
  const pictures = [[], ['--jitless']].map((flags, n) => {
    const out = join(folder, `${n}.pfm`);
    spawnSync(process.execPath, [...flags, COMMAND, 'render', 'knot', '--width', '40', '--out', out]);
    return readFileSync(out);
  });
  expect(pictures[0].equals(pictures[1])).toBe(true);
});

test('a tile of any grid is the same in batches as pixel by pixel', () => {
  const program = programOf({ ...richScene(4, { samples: 1 }), camera: mixedScene(4).camera });
  const { traceCentres, ...oneByOne } = program.buffer;
  expect(traceCentres).toBeDefined();
  const whole = (max) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(whole(70), whole(70), whole(30), (left, width, top) => {
      const tile = { grid: { columns: left + width, rows: top + 2 }, format: 'floats', left, top, width, height: 2 };
      expect(traceTile(program, tile).data).toEqual(traceTile({ ...program, buffer: oneByOne }, tile).data);
    }),
  );
});

test('a lens is not traced as a pinhole', () => {
  const scene = richScene(4, { samples: 1 });
  expect(traceWhole(programOf(scene)).data).toEqual(byTheBook(scene));
});
