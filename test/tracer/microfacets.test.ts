import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { reflectance } from '../../src/variants/furnace.ts';
import { createMaterial } from '../../src/tracer/materials/material.ts';
import { distribution, masking } from '../../src/tracer/materials/microfacets.ts';
import { newLobes } from '../../src/tracer/materials/bsdf.ts';
import { assembleStages } from '../../src/tracer/stages.ts';
import { between, directions, dot } from '../support/tracing.ts';

const stages = assembleStages('left');
const N = [0, 0, 1];
const surface = (kd, ks, roughness) =>
  createMaterial({
    model: 'cook-torrance',
    ka: [0, 0, 0],
    kd: [kd, kd, kd],
    ks: [ks, ks, ks],
    ns: 1,
    kr: 0,
    kt: 0,
    ior: 1,
    roughness,
  });

function response(material, L, V) {
  const out = newLobes();
  stages.evaluateBsdf(out, material, N, L, V);
  return out.diffuse[1] + out.specular[1];
}

/** The integral of a function over the upper half of all directions, on a plain grid. */
function overHemisphere(value, rings = 400, steps = 200) {
  let sum = 0;
  for (let ring = 0.5; ring < rings; ring++) {
    const tilt = (Math.PI / 2) * (ring / rings);
    for (let n = 0.5; n < steps; n++) {
      const turn = (2 * Math.PI * n) / steps;
      sum += value([Math.sin(tilt) * Math.cos(turn), Math.sin(tilt) * Math.sin(turn), Math.cos(tilt)]) * Math.sin(tilt);
    }
  }
  return (sum * Math.PI * Math.PI) / rings / steps;
}

const viewAt = (degrees) => [Math.sin((degrees * Math.PI) / 180), 0, Math.cos((degrees * Math.PI) / 180)];

test('light and eye can trade places', async () => {
  const above = directions().filter((direction) => direction[2] > 0.01);
  await fc.assert(
    fc.property(above, above, between(0, 1), between(0, 1), between(0, 1), (L, V, kd, ks, roughness) => {
      const material = surface(kd, ks, roughness);
      expect(response(material, L, V) / L[2] / (response(material, V, L) / V[2])).toBeCloseTo(1, 9);
    }),
  );
});

test.each([0.05, 0.2, 0.6, 1])(
  'with alpha %d, the facets cover exactly the surface, from above and from the side',
  (alpha) => {
    expect(overHemisphere((H) => distribution(H[2], alpha) * H[2], 4000, 1)).toBeCloseTo(1, 3);
    const V = viewAt(70);
    expect(
      masking(V[2], alpha) * overHemisphere((H) => distribution(H[2], alpha) * Math.max(0, dot(V, H)), 2000, 100),
    ).toBeCloseTo(V[2], 3);
  },
);

test.each([
  [1, 0.04, 0.5, 20],
  [0, 1, 0.8, 75],
])('the furnace figure agrees with a plain sum over all directions (%#)', (kd, ks, roughness, degrees) => {
  const [material, V] = [surface(kd, ks, roughness), viewAt(degrees)];
  expect(reflectance(stages, material, V[2], 32)).toBeCloseTo(
    overHemisphere((L) => response(material, L, V)) / Math.PI,
    2,
  );
});

test('no material sends out more light than it gets', async () => {
  const share = fc.oneof(fc.constantFrom(0, 0.04, 1), between(0, 1));
  await fc.assert(
    fc.property(share, between(0.05, 1), between(0.02, 1), (ks, roughness, cosine) => {
      expect(reflectance(stages, surface(1, ks, roughness), cosine, 32)).toBeLessThan(1.002);
    }),
  );
});

test('a smooth white metal returns all of it', () => {
  expect(reflectance(stages, surface(0, 1, 0.1), 0.8, 32)).toBeCloseTo(1, 2);
});
