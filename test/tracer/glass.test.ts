import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fresnel, refract } from '../../src/tracer/materials/refract.ts';
import { CUBE } from '../support/obj.ts';
import {
  between,
  cross,
  directions,
  dot,
  expectClose,
  fault,
  programOf,
  step,
  trace,
  traceWhole,
} from '../support/tracing.ts';

test("a refracted ray obeys Snell's law, or there is none", async () => {
  await fc.assert(
    fc.property(directions(), directions(), between(0.4, 2.5), (incoming, normal, eta) => {
      fc.pre(dot(incoming, normal) < -0.01);
      const sideways = cross(incoming, normal);
      const bent = refract([0, 0, 0], incoming, normal, eta);
      expect(bent === null).toBe(eta * Math.hypot(...sideways) > 1);
      if (!bent) return;
      expectClose(cross(bent, normal), step([0, 0, 0], sideways, eta));
      expect(Math.hypot(...bent)).toBeCloseTo(1, 12);
      expect(dot(bent, normal)).toBeLessThan(0);
    }),
  );
});

test("the reflected share follows Fresnel's sine and tangent laws", async () => {
  await fc.assert(
    fc.property(between(0.01, 1.56), between(0.4, 2.5), (first, eta) => {
      const second = Math.asin(eta * Math.sin(first));
      const [less, more] = [first - second, first + second];
      const expected = ((Math.sin(less) / Math.sin(more)) ** 2 + (Math.tan(less) / Math.tan(more)) ** 2) / 2;
      expect(fresnel(Math.cos(first), eta)).toBeCloseTo(Number.isNaN(second) ? 1 : expected, 9);
    }),
  );
});

const looking = (fields, image) => ({
  camera: { eye: [0, 0, -5], target: [0, 0, 0], fov: 30 },
  image: { width: 1, height: 1, maxDepth: 64, ...image },
  ...fields,
});

test.each([
  { type: 'sphere', center: [0, 0, 0], radius: 1 },
  { type: 'mesh', file: 'cube.obj' },
  { type: 'mesh', file: 'cube.obj', scale: [1, 1, -1] },
])('head-on, a glass $type lets through (1 − F) / (1 + F)', (shape) => {
  const objects = [
    { ...shape, material: 'glass' },
    { type: 'plane', normal: [0, 0, 1], d: 3, material: 'glow' },
  ];
  const scene = looking({ ambient: 1, materials: { glass: { kt: 1 }, glow: { ka: 1 } }, objects });
  expect(trace(scene, 'color', { 'cube.obj': CUBE })[0]).toBeCloseTo(0.96 / 1.04, 3);
});

const nested = (glass) =>
  looking(
    {
      background: 0.5,
      materials: { glass },
      objects: [1.2, 1, 0.8, 0.6, 0.4].map((radius) => ({
        type: 'sphere',
        center: [radius / 99, 0, 0],
        radius,
        material: 'glass',
      })),
    },
    { width: 12, height: 12 },
  );

test('glass within glass at the largest depth loses almost no light', () => {
  const { data, rays } = traceWhole(programOf(nested({ kt: 1 })));
  expect(Math.max(...data)).toBeLessThanOrEqual(0.500001);
  expect(data.reduce((sum, value) => sum + value) / data.length).toBeGreaterThan(0.5 - 1 / 255);
  expect(rays / 144).toBeLessThan(5000);
});

test('glass that also mirrors everything still ends', () => {
  expect(traceWhole(programOf(nested({ kt: 1, kr: 1 }))).rays / 144).toBeLessThan(20000);
});

test('glass shut in a mirror at the largest depth casts under 5,000 rays a pixel', () => {
  expect(traceWhole(programOf(fault('glass-in-mirrors'))).rays / 48).toBeLessThan(5000);
});
