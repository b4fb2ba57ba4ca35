import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { directions, dot, fault, step, trace, unit } from '../support/tracing.ts';

const scales = fc.constantFrom(1, [1, 1, -1], [0.4, 1, 0.7]);

test('a coarse mirror ball under a white sky is white to its rim', async () => {
  const scene = fault('mirror-mesh');
  expect(trace(scene).filter((light) => light !== 1)).toHaveLength(0);
  await fc.assert(
    fc.property(fc.integer({ min: 2, max: 12 }), directions(), scales, (rings, towards, scale) => {
      const light = trace({
        ...scene,
        camera: { ...scene.camera, eye: step([0, 0, 0], towards, 3) },
        image: { width: 48, height: 48 },
        objects: [{ ...scene.objects[0], file: `builtin:ball-${rings}`, scale }],
      });
      expect(light.filter((each) => each !== 1)).toHaveLength(0);
    }),
    { numRuns: 25 },
  );
});

test('a coarse ball is lit wherever its blended normal faces the lamp, as a true ball is', async () => {
  const scene = fault('terminator');
  await fc.assert(
    fc.property(fc.integer({ min: 4, max: 12 }), directions(), scales, (rings, towards, scale) => {
      const file = {
        ...scene,
        image: { width: 60, height: 60 },
        background: 0,
        lights: [{ position: step([0, 0, 0], towards, 1e6), intensity: 1 }],
        objects: [{ ...scene.objects[0], file: `builtin:ball-${rings}`, scale }],
      };
      const [light, normals] = [trace(file), trace(file, 'normal')];
      const errors = light.map((each, at) => each - 0.8 * Math.max(0, dot(normals.subarray(at - (at % 3)), towards)));
      expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.03);
    }),
    { numRuns: 25 },
  );
});

test('what lies on a smooth mesh still casts its shadow there', () => {
  // The eye is just above a face, under a disk that lies well below the curved surface.
  const face = { type: 'mesh', file: 'builtin:ball-2', material: 'm' };
  const normal = unit([1, 1, 1]);
  const above = (height) => step([1 / 3, 1 / 3, 1 / 3], normal, height);
  const scene = {
    ...fault('terminator'),
    camera: { eye: above(0.01), target: above(0), fov: 1 },
    image: { width: 1, height: 1 },
    lights: [{ position: above(9), intensity: 1 }],
  };
  const lid = { type: 'disk', center: above(0.02), normal, radius: 0.1, material: 'm' };
  expect(trace({ ...scene, objects: [face] })[0]).toBeCloseTo(0.8, 5);
  expect(trace({ ...scene, objects: [face, lid] })[0]).toBe(0);
});
