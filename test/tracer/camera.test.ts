import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createCamera } from '../../src/tracer/camera/camera.ts';
import { getRay, getRayManual } from '../../src/tracer/camera/get-ray.ts';
import { lookAtLH, lookAtRH } from '../../src/tracer/camera/look-at.ts';
import * as perspective from '../../src/tracer/camera/perspective.ts';
import { worldToScreen } from '../../src/tracer/camera/world-to-screen.ts';
import { newRay } from '../../src/tracer/ray.ts';
import { newMat4, newVec3 } from '../../src/tracer/vectors.ts';
import glm from '../oracles/glm-camera.json';
import { between, directions, expectClose, minus, points, step } from '../support/tracing.ts';

const cameraOf = (settings, precision?) =>
  createCamera({ handedness: 'left', ...settings }, settings, undefined, precision);

describe.each(glm)('GLM, with the eye at $eye', (known) => {
  const camera = cameraOf(known);

  test('gives the same view matrices', () => {
    expectClose(lookAtLH(newMat4(), known.eye, known.target, known.up), known.lookAtLH);
    expectClose(lookAtRH(newMat4(), known.eye, known.target, known.up), known.lookAtRH);
  });

  test.each(['LH_ZO', 'LH_NO', 'RH_ZO', 'RH_NO'])('gives the same perspectiveFov%s', (form) => {
    const name = `perspectiveFov${form}`;
    expectClose(perspective[name](newMat4(), { ...known, fov: (known.fov * Math.PI) / 180 }), known[name], 1e-15);
  });

  test('gives the same viewport and inverse', () => {
    expectClose(camera.screenFromClip, known.viewport, 0);
    expectClose(camera.worldFromScreen, known.inverseCombined, 1e-10);
  });

  test.each([getRay, getRayManual])('gives the same rays as %o', (makeRay) => {
    for (const { screen, direction } of known.rays) {
      const ray = makeRay(newRay(), camera, ...screen);
      expectClose(ray.origin, known.eye, 0);
      expectClose(ray.direction, direction, 1e-10);
    }
  });

  test('errs about as much in float32', () => {
    const single = cameraOf(known, Float32Array);
    const worst = (directionOf) =>
      Math.max(...known.rays.map((ray) => Math.hypot(...minus(directionOf(ray), ray.direction))));
    const ours = worst(({ screen }) => getRay(newRay(Float32Array), single, ...screen).direction);
    const theirs = worst((ray) => ray.directionFloat32);
    expect(ours).toBeGreaterThan(theirs / 5);
    expect(ours).toBeLessThan(theirs * 5);
  });
});

const cameras = fc
  .record({
    eye: points(),
    sight: directions(),
    up: directions(),
    fov: between(5, 150),
    handedness: fc.constantFrom('left', 'right'),
    width: fc.integer({ min: 1, max: 2000 }),
    height: fc.integer({ min: 200, max: 1200 }),
  })
  .map((each) => cameraOf({ ...each, target: step(each.eye, each.sight, 3), near: 0.1, far: 1000 }));

test('both constructions give one ray, at any depth and in either hand', async () => {
  await fc.assert(
    fc.property(cameras, between(0, 1), between(0, 1), between(-1, 1), (camera, across, down, z) => {
      const [x, y] = [across * camera.width, down * camera.height];
      expectClose(getRay(newRay(), camera, x, y, z).direction, getRayManual(newRay(), camera, x, y).direction, 1e-10);
    }),
  );
});

test('a point on a ray projects back to its pixel, and a point behind the eye does not project', async () => {
  await fc.assert(
    fc.property(cameras, between(0, 1), between(0, 1), between(0.5, 50), (camera, across, down, t) => {
      const [x, y] = [across * camera.width, down * camera.height];
      const { origin, direction } = getRayManual(newRay(), camera, x, y);
      expectClose(worldToScreen(newVec3(), camera, step(origin, direction, t)).slice(0, 2), [x, y], 1e-8);
      expect(worldToScreen(newVec3(), camera, step(origin, direction, -t))).toBeNull();
    }),
  );
});

test.each([
  { target: [0, -5, 0], up: [0, 1, 0], u: [0, 0, 1] },
  { target: [0, 5, 0], up: [0, 1, 0], u: [0, 0, 1] },
  { target: [0, 0, 5], up: [0, 0, -2], u: [0, 1, 0] },
])('with up along the view towards $target, $u stands in', ({ target, up, u }) => {
  expectClose(cameraOf({ ...glm[0], target, up }).u, u);
  expect(lookAtLH(newMat4(), [0, 0, 0], target, up)[0]).toBeNaN();
});
