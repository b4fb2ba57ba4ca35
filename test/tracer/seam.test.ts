import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { prepareJob, programFor } from '../../src/jobs/prepare.ts';
import { GENERATED } from '../../src/scene/generated-assets.ts';
import { assembleStages, PATH, STANDARD } from '../../src/tracer/stages.ts';
import { SEARCH } from '../../src/tracer/whitted-stages.ts';
import glm from '../oracles/glm-camera.json';
import { mixedScene, richScene } from '../support/mixed-scene.ts';
import { fullScene } from '../support/paths.ts';
import { differingShare, parse, traceWhole } from '../support/tracing.ts';

const scene = parse({ ...mixedScene(2), image: { width: 48, height: 32 } });
const picture = async (swaps, of = scene) => traceWhole(await prepareJob({ scene: of, buffer: 'color', swaps })).data;

/** Three stages wait in the table for a swap to call them. */
const NEEDED = { unproject: ['by-matrix'], worldToScreen: ['round-trip'], traceSimplePath: ['simple-path'] };
/** The gradient is a buffer of its own. */
const UNUSED = ['uvPixel'];

const rich = fullScene(2, { width: 16, height: 12, toneMap: 'aces' });
rich.materials.m2.kr = 0.2;
const pathTraced = { ...rich, image: { ...rich.image, integrator: 'path' } };
const sceneFor = (name) => (name in PATH || name === 'sobolPoint' ? pathTraced : rich);

test.each(Object.keys(assembleStages('left')).filter((name) => !UNUSED.includes(name)))(
  'the tracer reaches %s through the table',
  async (name) => {
    let calls = 0;
    const counted = (stages) => ({ [name]: (...values) => (calls++, stages[name](...values)) });
    const job = { scene: parse(sceneFor(name)), buffer: 'color', swaps: NEEDED[name] ?? [] };
    const wrapped = traceWhole(await prepareJob(job, counted), 'bytes');
    expect(calls).toBeGreaterThan(0);
    expect(wrapped.data).toEqual(traceWhole(await prepareJob(job), 'bytes').data);
  },
);

test.each(['intersectMesh', 'searchWorld', 'nearestHit', 'shade', 'sampleRay', 'castRay'])(
  'fusing hides no call that %s makes to a swapped stage',
  (outer) => {
    const scene = parse({ ...richScene(2), image: { ...rich.image, width: 12, height: 8, samples: 2 } });
    const table = assembleStages('left');
    const inside = new Set();
    const calls = Object.fromEntries(Object.keys(table).map((name) => [name, 0]));
    let depth = 0;
    const watch = (stages) =>
      Object.fromEntries(
        Object.keys(table).map((name) => [
          name,
          (...values) => {
            calls[name]++;
            if (depth > 0) inside.add(name);
            depth += name === outer;
            const result = stages[name](...values);
            depth -= name === outer;
            return result;
          },
        ]),
      );
    traceWhole(programFor({ scene, buffer: 'color' }, GENERATED, watch));
    expect(inside.size).toBeGreaterThan(4);

    for (const name of [...inside].filter((each) => each !== outer)) {
      let seen = 0;
      const wrap = (stages) => ({ [name]: (...values) => (seen++, stages[name](...values)) });
      const program = programFor({ scene, buffer: 'color' }, GENERATED, wrap);
      traceWhole(program);
      expect(seen, name).toBe(calls[name]);
      // One fused castRay leaves the search to the table.
      if (outer !== 'castRay' || !(name in SEARCH)) expect(program.tracer.stages[outer], name).toBe(table[outer]);
    }
  },
);

test('no file of the tracer calls a stage by its bare name', () => {
  const stages = new Set(Object.values(STANDARD).map(({ name }) => name));
  const bare = globSync('src/tracer/**/*.ts').flatMap((file) =>
    Array.from(readFileSync(file, 'utf8').matchAll(/(?<![.\w]|function )(\w+)\((?![\w, ]*\) {)/g), ([, name]) => name)
      .filter((name) => stages.has(name))
      .map((name) => `${file}: ${name}`),
  );
  expect(stages.size).toBeGreaterThan(50);
  expect(bare).toEqual([]);
});

test('a stage that is wrapped still calls a replacement that comes later', () => {
  const wrapping = (stages) => ({ specularPhong: (...values) => stages.specularPhong(...values) });
  const toViewer = () => ({ reflect: (out) => Object.assign(out, [0.6, 0.8, 0]) });
  const phong = (...swaps) => assembleStages('left', swaps).specularPhong([0, 1, 0], [0, 1, 0], [0.6, 0.8, 0], 2);
  expect(phong(wrapping)).toBeCloseTo(0.64, 12);
  expect(phong(wrapping, toViewer)).toBeCloseTo(1, 12);
});

test.each(['by-matrix', 'by-matrix-far', 'invert-per-pixel', 'no-tree', 'one-box', 'sphere-quadratic'])(
  '%s gives the standard picture',
  async (name) => {
    expect(differingShare(await picture([name]), await picture([]))).toBe(0);
  },
);

test('viewport-y-flip turns the picture upside down', async () => {
  const upright = await picture([]);
  const flipped = upright.map((_, at) => upright[(31 - Math.floor(at / 144)) * 144 + (at % 144)]);
  expect(differingShare(await picture(['viewport-y-flip']), flipped)).toBe(0);
});

test('no-w-divide hides until the eye leaves the origin', async () => {
  const atOrigin = { ...scene, camera: { ...scene.camera, eye: [0, 0, 0], target: [0, -1, 1] } };
  expect(differingShare(await picture(['no-w-divide'], atOrigin), await picture([], atOrigin))).toBe(0);
  expect(differingShare(await picture(['no-w-divide']), await picture([]))).toBeGreaterThan(0.5);
});

async function gaps({ eye, target, up, fov, near, far }, setup) {
  const view = parse({ camera: { eye, target, up, fov, near, far }, image: { width: 1920, height: 1080 } });
  const { max, sum, data } = traceWhole(await prepareJob({ scene: view, buffer: 'ray-gap', ...setup }));
  return { max, mean: sum / (1920 * 1080), first: data.slice(1, 3) };
}

test('with centres in float64, the two constructions agree to 1e-9 of a pixel', async () => {
  expect((await gaps(glm[1], { swaps: ['by-matrix'] })).max).toBeLessThan(1e-9);
});

test('with corners, every ray is half a pixel up and left', async () => {
  const { max, mean, first } = await gaps(glm[1], { swaps: ['by-matrix', 'pixel-corner'] });
  expect(max).toBeCloseTo(Math.SQRT1_2, 8);
  expect(mean).toBeCloseTo(Math.SQRT1_2, 8);
  expect([...first]).toEqual([-0.5, -0.5]);
});

test('in float32 far from the origin, the gaps are near the 1.4 and 0.6 pixels of GLM', async () => {
  const [near, far] = await Promise.all(
    ['by-matrix', 'by-matrix-far'].map(async (name) => (await gaps(glm[4], { swaps: [name], float32: true })).max),
  );
  expect(near / 1.4).toBeGreaterThan(0.5);
  expect(near / 1.4).toBeLessThan(2);
  expect(far / 0.6).toBeGreaterThan(0.4);
  expect(far / 0.6).toBeLessThan(2.5);
  expect(far).toBeLessThan(near);
});

test('float32 rays made by hand leave the picture as it is', async () => {
  const single = traceWhole(await prepareJob({ scene, buffer: 'color', float32: true })).data;
  expect(differingShare(single, await picture([]))).toBeLessThan(0.002);
});
