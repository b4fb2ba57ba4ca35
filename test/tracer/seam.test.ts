import { expect, test } from 'vitest';
import { prepareFigure } from '../../src/lessons/figure-job.ts';
import { prepareRender } from '../../src/render/job.ts';
import { assembleStages } from '../../src/tracer/stages.ts';
import { createTracer } from '../../src/tracer/tracer.ts';
import glm from '../oracles/glm-camera.json';
import { mixedScene } from '../support/mixed-scene.ts';
import { differingShare, parse, traceWhole } from '../support/tracing.ts';

const scene = parse({ ...mixedScene(2), image: { width: 48, height: 32 } });
const picture = (swaps, of = scene) => traceWhole(prepareFigure({ scene: of, buffer: 'color', swaps })).data;

test.each(Object.keys(assembleStages('left')))('the tracer reaches %s through the table', (name) => {
  let calls = 0;
  const counted = (stages) => ({ [name]: (...values) => (calls++, stages[name](...values)) });
  const job = { scene, buffer: 'color' };
  const wrapped = traceWhole(prepareRender(job, createTracer(scene, [counted])), 'bytes');
  expect(calls).toBeGreaterThan(0);
  expect(wrapped.data).toEqual(traceWhole(prepareRender(job), 'bytes').data);
});

test.each(['by-matrix', 'by-matrix-far', 'invert-per-pixel'])('%s gives the standard picture', (name) => {
  expect(differingShare(picture([name]), picture([]))).toBe(0);
});

test('viewport-y-flip turns the picture upside down', () => {
  const upright = picture([]);
  const flipped = upright.map((_, at) => upright[(31 - Math.floor(at / 144)) * 144 + (at % 144)]);
  expect(differingShare(picture(['viewport-y-flip']), flipped)).toBe(0);
});

test('no-w-divide hides until the eye leaves the origin', () => {
  const atOrigin = { ...scene, camera: { ...scene.camera, eye: [0, 0, 0], target: [0, -1, 1] } };
  expect(differingShare(picture(['no-w-divide'], atOrigin), picture([], atOrigin))).toBe(0);
  expect(differingShare(picture(['no-w-divide']), picture([]))).toBeGreaterThan(0.5);
});

function gaps({ eye, target, up, fov, near, far }, setup) {
  const view = parse({ camera: { eye, target, up, fov, near, far }, image: { width: 1920, height: 1080 } });
  const { max, sum, data } = traceWhole(prepareFigure({ scene: view, buffer: 'ray-gap', ...setup }));
  return { max, mean: sum / (1920 * 1080), first: data.slice(1, 3) };
}

test('with centres in float64, the two constructions agree to 1e-9 of a pixel', () => {
  expect(gaps(glm[1], { swaps: ['by-matrix'] }).max).toBeLessThan(1e-9);
});

test('with corners, every ray is half a pixel up and left', () => {
  const { max, mean, first } = gaps(glm[1], { swaps: ['by-matrix', 'pixel-corner'] });
  expect(max).toBeCloseTo(Math.SQRT1_2, 8);
  expect(mean).toBeCloseTo(Math.SQRT1_2, 8);
  expect([...first]).toEqual([-0.5, -0.5]);
});

test('in float32 far from the origin, the gaps are near the 1.4 and 0.6 pixels of GLM', () => {
  const [near, far] = ['by-matrix', 'by-matrix-far'].map((name) => gaps(glm[4], { swaps: [name], float32: true }).max);
  expect(near / 1.4).toBeGreaterThan(0.5);
  expect(near / 1.4).toBeLessThan(2);
  expect(far / 0.6).toBeGreaterThan(0.4);
  expect(far / 0.6).toBeLessThan(2.5);
  expect(far).toBeLessThan(near);
});

test('float32 rays made by hand leave the picture as it is', () => {
  const single = traceWhole(prepareFigure({ scene, buffer: 'color', float32: true })).data;
  expect(differingShare(single, picture([]))).toBeLessThan(0.002);
});
